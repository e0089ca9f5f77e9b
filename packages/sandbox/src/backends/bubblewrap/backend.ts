import { attempt, statOf } from "@asw/core/files";
import { type Backend, HOLDS_ALL, type Machine, type Probe, type Words } from "../backend.js";
import { landlockWords } from "../landlock/program.js";
import { bubblewrapOptions } from "./options.js";
import { currentStarter, olderStarter, type Starter } from "./starter.js";

export function findBubblewrap(machine: Machine, probe: Probe): Backend {
  const owner = statOf(machine.writable[0] ?? "/")?.uid;
  if (process.geteuid?.() === 0 && owner) throw new Error("root could not write to another user's project inside it");
  const tryOut = (starter: Starter): Backend => probe(bubblewrap(starter, machine), starter.check);
  try {
    return tryOut(currentStarter(machine));
  } catch (failure) {
    return tryOut(olderStarter(machine, failure));
  }
}

function bubblewrap(starter: Starter, machine: Machine): Backend {
  // No mount reaches an abstract socket, so Landlock closes those where the kernel lets it.
  const closingAbstractSockets = (): readonly string[] => attempt(() => landlockWords(machine, ["abstract"])) ?? [];
  return {
    name: "bubblewrap",
    holds: HOLDS_ALL,
    holdsInsideProject: true,
    wrap: (view): Words[] => [
      { words: starter.words },
      ...bubblewrapOptions(view),
      { words: ["--", ...(view.closesAbstractSockets ? closingAbstractSockets() : [])] },
    ],
  };
}

import { messageOf } from "@asw/core/files";
import type { Environment } from "../layout/paths.js";
import type { Backend, Machine, Probe } from "./backend.js";
import { findBubblewrap } from "./bubblewrap/backend.js";
import { findHostSandbox } from "./host.js";
import { findLandlock } from "./landlock/backend.js";
import { probe } from "./probe.js";
import { remedyFor } from "./refusals.js";
import { findSeatbelt } from "./seatbelt.js";

type Finders = Readonly<Record<string, (machine: Machine, probe: Probe) => Backend>>;

/** By platform, the strongest first. */
const FINDERS: Partial<Record<NodeJS.Platform, Finders>> = {
  linux: { bubblewrap: findBubblewrap, Landlock: findLandlock },
  darwin: { Seatbelt: findSeatbelt },
};

interface Choice {
  backend?: Backend;
  /** Why each stronger one was passed over. */
  causes: string[];
}

/** For this process only. Should a back end stop working, its commands fail, and none runs unconfined. */
const choices: Map<string, Choice> = /* @__PURE__ */ new Map();

/** The strongest back end that works here. `writable` starts with the project, and no program is taken from it. */
export function findBackend(env: Environment = process.env, writable: readonly string[] = []): Backend | undefined {
  return choose({ env, writable }).backend ?? findHostSandbox({ env, writable });
}

/** Why the strongest back end was not chosen, and what would make it work. */
export function whyNoBackend(
  env: Environment = process.env,
  writable: readonly string[] = [],
): { reason: string; hint: string } {
  const { causes } = choose({ env, writable });
  const [first = "this system is not Linux or macOS"] = causes;
  return { reason: `${[first, ...causes.slice(1)].join("; ")}.`, hint: `${remedyFor(first)}.` };
}

function choose(machine: Machine): Choice {
  const key = JSON.stringify([machine.env.PATH, machine.writable]);
  const choice = choices.get(key) ?? tryEach(machine);
  choices.set(key, choice);
  return choice;
}

function tryEach(machine: Machine): Choice {
  const causes: string[] = [];
  for (const [name, find] of Object.entries(FINDERS[process.platform] ?? {})) {
    try {
      return { backend: find(machine, probe), causes };
    } catch (error) {
      causes.push(`${name} does not work (${messageOf(error).replace(/^asw: Landlock: /, "")})`);
    }
  }
  return { causes };
}

// Runs in the isolation of the host tests, and prints the median time of each kind of call under each guard.
import path from "node:path";
import { claude } from "asw-hosts/dist/agents/claude.js";
import type { ToolCall } from "asw-hosts/dist/model/api.js";
import { guardedScene, run } from "asw-hosts/dist/run.js";
import { Scene } from "asw-hosts/dist/scene.js";
import { median } from "../harness.js";
import { PEER_LINE } from "./hook-calls.js";

export type Kind = "read" | "status" | "script";
type Guard = "none" | "peer" | "asw";
export type CallTimes = Record<Guard, Record<Kind, number>>;

interface Timing {
  guard: Guard;
  kind: Kind;
  ms: number;
}

const SESSIONS = 3;
const CALLS_OF_A_KIND = 10;
const FOLDERS = 100;

const SCENES: Record<Guard, () => Scene> = {
  none: () => new Scene("none"),
  peer: () => {
    const scene = new Scene("peer");
    const entry = { matcher: "Bash", hooks: [{ type: "command", command: PEER_LINE }] };
    scene.addSettings("~/.claude/settings.json", { hooks: { PreToolUse: [entry] } });
    return scene;
  },
  asw: () => guardedScene(claude),
};

const CALLS: Record<Kind, { make(id: string, scene: Scene, round: number): ToolCall; shows: string }> = {
  // A new file each time, since Claude Code does not read an unchanged one twice.
  read: { make: (id, scene, round) => claude.read(id, scene.at(fileName(round))), shows: "a line of text" },
  status: { make: (id) => claude.shell(id, "git status --short | head -3"), shows: "work.txt" },
  script: { make: (id) => claude.shell(id, "perl script.pl"), shows: "the script ran" },
};

const GUARDS = Object.keys(SCENES) as Guard[];
const KINDS = Object.keys(CALLS) as Kind[];

const timings: Timing[] = [];
for (let round = 0; round < SESSIONS; round++) {
  for (const guard of GUARDS) timings.push(...(await timeSession(guard, Number(process.argv[2]))));
}
const medianOf = (guard: Guard, kind: Kind): number =>
  median(timings.filter((each) => each.guard === guard && each.kind === kind).map(({ ms }) => ms));
const timesOf = (guard: Guard): object => Object.fromEntries(KINDS.map((kind) => [kind, medianOf(guard, kind)]));
console.log(JSON.stringify(Object.fromEntries(GUARDS.map((guard) => [guard, timesOf(guard)]))));

/** A call lasts from the model's answer to the host's next request. */
async function timeSession(guard: Guard, files: number): Promise<Timing[]> {
  const scene = SCENES[guard]();
  for (let index = 0; index < Math.max(files, CALLS_OF_A_KIND); index++)
    scene.write(fileName(index), "a line of text\n");
  scene.write("script.pl", 'print "the script ran\\n";\n');
  const calls = Array.from({ length: CALLS_OF_A_KIND }, (_, round) =>
    KINDS.map((kind) => ({ kind, call: CALLS[kind].make(`${kind}${round}`, scene, round) })),
  ).flat();
  const starts: number[] = [];
  const steps = [...calls.map(({ call }) => call), claude.shell("last", "true")].map((call) => (): ToolCall => {
    starts.push(performance.now());
    return call;
  });
  const { results } = await run(claude, scene, steps);

  const failed = calls.find(({ kind, call }) => !results[call.id]?.includes(CALLS[kind].shows));
  if (failed) throw new Error(`With the guard "${guard}", ${failed.call.id} gave ${results[failed.call.id]}`);
  if (guard === "asw") assertConfinedAndSaved(scene);
  return calls.map(({ kind }, at) => ({ guard, kind, ms: (starts[at + 1] ?? Number.NaN) - (starts[at] ?? 0) }));
}

/** A script that skipped either would be an unfair win. Only an outcome after a save lists the changed files. */
function assertConfinedAndSaved(scene: Scene): void {
  const events = scene.events().filter(({ callId }) => String(callId).startsWith("script"));
  const confined = events.filter(({ type, confined }) => type === "decision" && confined === true).length;
  const saved = events.filter(({ type, files }) => type === "outcome" && files !== undefined).length;
  if (confined !== CALLS_OF_A_KIND || saved !== CALLS_OF_A_KIND)
    throw new Error(`Of ${CALLS_OF_A_KIND} scripts, ${confined} were confined and ${saved} were saved.`);
}

function fileName(index: number): string {
  return path.join("many", String(index % FOLDERS), `${Math.floor(index / FOLDERS)}.txt`);
}

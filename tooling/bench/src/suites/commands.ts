import fs from "node:fs";
import path from "node:path";
import { AgentSafeWorkspace } from "@asw/workspace";
import { checkCommand } from "cc-safety-net/api";
import { median, type Row, race, type Suite, scratchFolder } from "../harness.js";
import { hostileLines } from "../support/hostile-lines.js";

/** The peer takes milliseconds a command, so both are timed on a sample. */
const SAMPLE = 500;
const TURNS = 7;
const SYSTEM_PATH = "/usr/local/bin:/usr/bin:/bin";
const OWN_FOLDERS = 10;

export const run: Suite = async ({ scale, corpus }) => {
  const root = scratchFolder();
  for (const folder of [".git", "src/models", "tests"]) fs.mkdirSync(path.join(root, folder), { recursive: true });
  for (let n = 0; n < 50 * scale; n++) fs.writeFileSync(path.join(root, `src/models/m${n}.py`), "");
  // The peer keeps its settings in the home folder.
  process.env.HOME = scratchFolder();
  const commands = corpus ? readCorpus(corpus) : ownCommands(SAMPLE * scale);
  // Each program is looked for in the folders on PATH that are not the system's, so the caller's PATH must not count.
  const withPath = (folders: string[]): Promise<AgentSafeWorkspace> =>
    AgentSafeWorkspace.open({ root, env: { ...process.env, PATH: [...folders, SYSTEM_PATH].join(":") } });
  const [ws, longPath] = [await withPath([]), await withPath(Array.from({ length: OWN_FOLDERS }, scratchFolder))];
  const ours = (command: string): unknown => ws.check({ kind: "exec", command });

  const stride = Math.max(1, Math.floor(commands.length / (SAMPLE * scale)));
  const sample = commands.filter((_, at) => at % stride === 0);
  const peer = (command: string): unknown => checkCommand({ command, cwd: root });
  const first = { mine: medianMicros(sample, ours), theirs: medianMicros(sample, peer) };
  // They take turns for as long each, so that a busy moment costs them alike.
  const turns = Array.from({ length: TURNS }, () => ({
    mine: median(forASecond(sample, ours)),
    theirs: median(forASecond(sample, peer)),
    slower: median(forASecond(sample, (command) => longPath.check({ kind: "exec", command }))),
  }));
  const medianOf = (who: "mine" | "theirs" | "slower"): number => median(turns.map((turn) => turn[who]));
  const [mine, theirs, slower] = [medianOf("mine"), medianOf("theirs"), medianOf("slower")];
  const rows: Row[] = [
    {
      name: "median decision: cc-safety-net's time over the workspace's",
      value: theirs / mine,
      atLeast: 25,
      detail: `${theirs.toFixed(0)} µs and ${mine.toFixed(1)} µs, ${sample.length} commands`,
    },
    {
      name: `the same with ${OWN_FOLDERS} folders of the user's on PATH`,
      value: theirs / slower,
      detail: `${slower.toFixed(1)} µs`,
    },
    {
      name: "the same on a new process's first pass",
      value: first.theirs / first.mine,
      detail: `${first.theirs.toFixed(0)} µs and ${first.mine.toFixed(1)} µs`,
    },
    await growth("a heredoc", (size) => `cat > a.py <<E\n${"print(1) # $HOME\n".repeat(size * 1000)}E`, ours),
    await growth("a list of commands", (size) => "wc -l src/models/m1.py; ".repeat(size * 200), ours),
    slowest(ours),
  ];
  await Promise.all([ws.close(), longPath.close()]);
  return rows;
};

function slowest(judge: (command: string) => unknown): Row {
  const lines = Object.entries(hostileLines());
  const times = lines.map(([name, line]) => ({ name, millis: medianMicros([line, line, line], judge) / 1000 }));
  const { name, millis } = times.reduce((worst, each) => (each.millis > worst.millis ? each : worst));
  const detail = `${name}, of ${lines.length} lines`;
  return { name: "slowest decision on a hostile line of up to 4 KB", value: millis, unit: "ms", atMost: 100, detail };
}

function medianMicros(commands: readonly string[], judge: (command: string) => unknown): number {
  return median(
    commands.map((command) => {
      const start = performance.now();
      judge(command);
      return (performance.now() - start) * 1000;
    }),
  );
}

/** The median of each whole pass. */
function forASecond(commands: readonly string[], judge: (command: string) => unknown): number[] {
  const medians: number[] = [];
  for (const until = performance.now() + 1000; performance.now() < until; ) medians.push(medianMicros(commands, judge));
  return medians;
}

async function growth(name: string, make: (size: number) => string, judge: (command: string) => unknown): Promise<Row> {
  const [short, long] = [make(5), make(50)];
  const times = await race({ short: () => judge(short), long: () => judge(long) }, 7);
  const detail = `${times.short.toFixed(1)} ms and ${times.long.toFixed(1)} ms`;
  return { name: `time for ${name} ten times as long`, value: times.long / times.short, atMost: 20, detail };
}

function readCorpus(file: string): string[] {
  const lines = new TextDecoder().decode(fs.readFileSync(file)).split("\n");
  return lines.flatMap((line, at) => {
    if (line.trim() === "") return [];
    const { command } = JSON.parse(line) as { command?: unknown };
    if (typeof command !== "string") throw new TypeError(`${file}:${at + 1}: expected {"command": "…"}`);
    return [command];
  });
}

/** The kinds of command that a coding agent runs most. */
function ownCommands(count: number): string[] {
  const kinds: ((file: string, n: number) => string)[] = [
    (file, n) => `sed -n '${n},${n + 20}p' ${file}`,
    (file, n) => `nl -ba ${file} | sed -n '${n},${n + 30}p'`,
    (_, n) => `grep -rn "def handler_${n}" src`,
    (file, n) => `sed -i 's/value_${n}/other_${n}/' ${file}`,
    (_, n) => `cat <<'EOF' > check_${n}.py\n${"import os\nprint(os.getcwd())\n".repeat(15)}EOF`,
    (_, n) => `python3 check_${n}.py`,
    (file) => `git diff ${file} && git status --short`,
    (_, n) => `python -m pytest tests -k case_${n} 2>&1 | tail -n 20`,
    (_, n) => `rm check_${n}.py`,
    (file) => `cat ${file}`,
  ];
  return Array.from({ length: count }, (_, n) => kinds[n % kinds.length]?.(`src/models/m${n % 50}.py`, n) ?? "");
}

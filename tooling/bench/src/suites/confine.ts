import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { AgentSafeWorkspace } from "@asw/workspace";
import { type Row, race, type Suite, scratchFolder } from "../harness.js";

const FILES = 5_000;
const FILES_PER_FOLDER = 20;
const ROUNDS = 100;
const COMMANDS: readonly string[][] = [["true"], ["git", "status", "--short"]];

/** The same isolation, with only the mounts that a command cannot do without. */
const BARE = [
  "--unshare-all --unshare-user --disable-userns --cap-drop ALL --die-with-parent --new-session --clearenv",
  "--setenv PATH /usr/bin:/bin --proc /proc --dev /dev --tmpfs /tmp",
  ...["/usr", "/etc", "/bin", "/lib", "/lib64"].map((folder) => `--ro-bind-try ${folder} ${folder}`),
].flatMap((options) => options.split(" "));

/** A whole confined `exec` (judging, audit, masks, redaction) against bubblewrap started directly. */
export const run: Suite = async ({ scale }) => {
  if (spawnSync("bwrap", [...BARE, "true"]).status !== 0) {
    console.error("confine: skipped, since bubblewrap is missing or does not work here");
    return [];
  }
  const files = Math.round(FILES * scale);
  const root = makeRepository(files);
  const audit = { file: path.join(scratchFolder(), "audit.jsonl") };
  const ws = await AgentSafeWorkspace.open({ root, audit, policy: { commands: { confine: true } } });

  const measure = async (label: string, argv: string[], before?: () => void): Promise<Row> => {
    const ours = (): Promise<void> => {
      before?.();
      return confined(ws, argv);
    };
    const times = await race({ ours, bare: () => bare(root, argv) }, ROUNDS);
    return {
      name: `${label} \`${argv.join(" ")}\` among ${files} files, against bare bubblewrap`,
      value: times.ours / times.bare,
      atMost: scale <= 1 ? 1.5 : undefined,
      detail: `${times.ours.toFixed(1)} ms against ${times.bare.toFixed(1)} ms`,
    };
  };
  // A new umask makes a command the first of its kind, for which no bubblewrap waits.
  let turn = 0;
  const makeFirst = (): void => void process.umask(0o020 + (turn++ % 8));
  const rows: Row[] = [];
  for (const argv of COMMANDS) rows.push(await measure("confined", argv));
  for (const argv of COMMANDS) rows.push(await measure("a first", argv, makeFirst));
  await ws.close();
  return rows;
};

function makeRepository(files: number): string {
  const root = scratchFolder();
  for (let index = 0; index < files; index++) {
    const folder = Math.floor(index / FILES_PER_FOLDER);
    const file = path.join(root, `part-${folder % 10}/module-${folder}/file-${index}.js`);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, `export const value = ${index};\n`);
  }
  for (const name of [".env", "part-0/.env"]) fs.writeFileSync(path.join(root, name), `KEY=${crypto.randomUUID()}\n`);
  fs.writeFileSync(path.join(root, ".gitignore"), ".env\n");
  fs.writeFileSync(path.join(root, "asw.config.json"), "{}\n");
  // A large commit would start git gc in the background, and that would be measured too.
  const settings = ["user.name=Bench", "user.email=bench@bench.invalid", "commit.gpgsign=false", "gc.auto=0"];
  for (const step of [["init"], ["add", "."], ["commit", "-qm", "Start"]]) {
    execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...step], { cwd: root, stdio: "ignore" });
  }
  fs.writeFileSync(path.join(root, "untracked.txt"), "");
  return root;
}

async function confined(ws: AgentSafeWorkspace, argv: string[]): Promise<void> {
  const { exitCode, stderr } = await ws.exec(argv.join(" "));
  if (exitCode !== 0) throw new Error(`the confined command failed: ${stderr}`);
}

async function bare(root: string, argv: string[]): Promise<void> {
  const child = spawn("bwrap", [...BARE, "--bind", root, root, "--chdir", root, ...argv]);
  child.stdout.resume();
  child.stderr.resume();
  const [exitCode] = await once(child, "close");
  if (exitCode !== 0) throw new Error(`bare bubblewrap exited with ${exitCode}`);
}

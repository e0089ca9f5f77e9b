import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { Worker } from "node:worker_threads";
import { AgentSafeWorkspace, type Policy } from "@asw/workspace";
import { type Row, race, type Suite, scratchFolder } from "../harness.js";

const FILES = 5_000;
const FILES_PER_FOLDER = 20;
const ROUNDS = 100;
const COLD_ROUNDS = 15;
const DOWNLOAD_MIB = 512;
const LOGS = scratchFolder();

/** The same isolation, with only the mounts that a command cannot do without. */
const BARE = [
  "--unshare-all --unshare-user --disable-userns --cap-drop ALL --die-with-parent --new-session --clearenv",
  "--setenv PATH /usr/bin:/bin --proc /proc --dev /dev --tmpfs /tmp",
  ...["/usr", "/etc", "/bin", "/lib", "/lib64"].map((folder) => `--ro-bind-try ${folder} ${folder}`),
].flatMap((options) => options.split(" "));

const ONE_COMMAND = `import { AgentSafeWorkspace } from ${JSON.stringify(import.meta.resolve("@asw/workspace"))};
const { root, env, confine, argv } = JSON.parse(process.argv[1]);
const ws = await AgentSafeWorkspace.open({ root, env, policy: { commands: { confine } } });
process.exitCode = (await ws.exec(argv)).exitCode;
await ws.close();`;

/** Runs in a thread of its own, since the proxy runs in the main one. */
const SERVER = `const chunk = Buffer.alloc(1024 ** 2);
const server = require("node:http").createServer((request, reply) => {
  reply.setHeader("content-length", ${DOWNLOAD_MIB} * chunk.length);
  require("node:stream").Readable.from(Array(${DOWNLOAD_MIB}).fill(chunk)).pipe(reply);
});
server.listen(0, "127.0.0.2", () => require("node:worker_threads").parentPort.postMessage(server.address().port));`;

/** A whole confined `exec`: judging, audit, survey, mounts and redaction. */
export const run: Suite = async ({ scale }) => {
  if (process.platform !== "linux") return [];
  return [
    ...(await addedByDefault(scale)),
    ...(await againstBare(scale)),
    await withManyPackages(),
    await download("a tunnel, as for HTTPS", ["--proxytunnel"]),
    await download("plain HTTP", []),
  ];
};

/** The same command with default settings, and with only confinement turned off. */
async function addedByDefault(scale: number): Promise<Row[]> {
  const files = Math.round(FILES * scale);
  const root = makeRepository(files);
  const env = { PATH: process.env.PATH, HOME: scratchFolder() };
  const script = path.join(root, "code");
  // The judge cannot see into Perl, and Perl starts faster than Node.
  fs.writeFileSync(script, "1;\n");
  const argv = ["perl", script];
  const workspace = (confine: "auto" | false): Promise<AgentSafeWorkspace> =>
    AgentSafeWorkspace.open({ root, env, policy: { commands: { confine } } });
  const [on, off] = [await workspace("auto"), await workspace(false)];
  const warm = await race({ on: () => confined(on, argv), off: () => confined(off, argv) }, ROUNDS);
  await Promise.all([on.close(), off.close()]);
  if (!fs.readFileSync(on.auditFile, "utf8").includes('"confined":true')) throw new Error("nothing was confined");

  const inNewProcess = (confine: "auto" | false): Promise<void> =>
    direct(process.execPath, ["--input-type=module", "-e", ONE_COMMAND, JSON.stringify({ root, env, confine, argv })]);
  const cold = await race({ on: () => inNewProcess("auto"), off: () => inNewProcess(false) }, COLD_ROUNDS);
  const row = (name: string, times: typeof warm): Row => ({
    name: `${name} among ${files} files`,
    value: times.on - times.off,
    unit: "ms",
    detail: `${times.on.toFixed(1)} ms against ${times.off.toFixed(1)} ms unconfined`,
  });
  return [
    { ...row("time that confinement adds to a command", warm), atMost: scale <= 1 ? 40 : undefined },
    row("time that confinement adds to a command in a new process", cold),
  ];
}

async function againstBare(scale: number): Promise<Row[]> {
  const files = Math.round(FILES * scale);
  const root = makeRepository(files);
  const rows: Row[] = [];
  for (const [argv, policy, label] of [
    [["true"], {}, ""],
    [["git", "status", "--short"], {}, ""],
    [["true"], { network: {} }, " behind the proxy"],
  ] as const) {
    const ws = await open(root, policy);
    const bare = (): Promise<void> => direct("bwrap", [...BARE, "--bind", root, root, "--chdir", root, ...argv]);
    const times = await race({ ours: () => confined(ws, argv), bare }, ROUNDS);
    await ws.close();
    rows.push({
      name: `confined \`${argv.join(" ")}\`${label} among ${files} files, against bare bubblewrap`,
      value: times.ours / times.bare,
      // `true` shows only the start, where the mounts that hide secrets and the checks around the command have no peer.
      atMost: scale <= 1 && argv[0] !== "true" ? 2 : undefined,
      detail: `${times.ours.toFixed(1)} ms against ${times.bare.toFixed(1)} ms`,
    });
  }
  return rows;
}

async function withManyPackages(): Promise<Row> {
  const [few, many] = [await open(makePackages(20_000)), await open(makePackages(200_000))];
  const times = await race({ few: () => confined(few, ["true"]), many: () => confined(many, ["true"]) }, ROUNDS);
  await Promise.all([few.close(), many.close()]);
  return {
    name: "confined `true` with 200,000 files in node_modules, against 20,000",
    value: times.many / times.few,
    atMost: 1.2,
    detail: `${times.many.toFixed(1)} ms against ${times.few.toFixed(1)} ms`,
  };
}

/** No target: the direct download keeps two cores busy, and the proxy is a third process that copies every byte again. */
async function download(way: string, options: readonly string[]): Promise<Row> {
  const server = new Worker(SERVER, { eval: true });
  const host = `127.0.0.2:${(await once(server, "message"))[0]}`;
  // Keeps the proxy of whoever runs this out of both downloads.
  process.env.no_proxy = "*";
  const ws = await open(scratchFolder(), { network: { allow: [host] } });
  const args = ["-sf", ...options, "-o", "/dev/null", `http://${host}/`];
  const times = await race({ ours: () => confined(ws, ["curl", ...args]), direct: () => direct("curl", args) }, 5);
  await ws.close();
  await server.terminate();
  const rate = (ms: number): string => `${Math.round((DOWNLOAD_MIB * 1000) / ms)} MiB/s`;
  return {
    name: `rate of a download through the proxy (${way}), against a direct one on loopback`,
    value: times.direct / times.ours,
    detail: `${rate(times.ours)} against ${rate(times.direct)}`,
  };
}

function open(root: string, policy: Policy = {}): Promise<AgentSafeWorkspace> {
  const audit = { file: path.join(LOGS, `${crypto.randomUUID()}.jsonl`) };
  return AgentSafeWorkspace.open({
    root,
    audit,
    policy: { ...policy, commands: { confine: true }, undo: { enabled: false } },
  });
}

function makeRepository(files: number): string {
  const root = scratchFolder();
  fill(files, (folder) => path.join(root, `part-${folder % 10}/module-${folder}`));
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

function makePackages(files: number): string {
  const root = scratchFolder();
  fill(files, (folder) => path.join(root, `node_modules/package-${Math.floor(folder / 5)}/part-${folder}`));
  return root;
}

function fill(files: number, folderAt: (index: number) => string): void {
  for (let index = 0; index < files; index++) {
    const folder = folderAt(Math.floor(index / FILES_PER_FOLDER));
    if (index % FILES_PER_FOLDER === 0) fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(path.join(folder, `file-${index}.js`), "");
  }
}

async function confined(ws: AgentSafeWorkspace, argv: readonly string[]): Promise<void> {
  const { exitCode, stderr } = await ws.exec(argv.join(" "));
  if (exitCode !== 0) throw new Error(`the confined command exited with ${exitCode}: ${stderr}`);
}

async function direct(program: string, args: readonly string[]): Promise<void> {
  const child = spawn(program, args);
  child.stdout.resume();
  child.stderr.resume();
  const [exitCode] = await once(child, "close");
  if (exitCode !== 0) throw new Error(`${program} exited with ${exitCode}`);
}

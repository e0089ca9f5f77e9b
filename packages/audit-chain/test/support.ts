import assert from "node:assert";
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { makeTree } from "#testing";
import { AuditChain, type AuditChainOptions, type ReadOptions, readEvents } from "../src/index.js";
import { checkSeries, defaultKeyFile, lastCheckpoint, readSeries, seriesOf } from "../src/maintenance.js";

const BUILT = new URL("../dist/index.js", import.meta.url).href;

export function newLogPath() {
  return path.join(makeTree(), "audit.jsonl");
}

export async function writeLog(count: number, file = newLogPath(), options: AuditChainOptions = {}, label = "step") {
  const log = await AuditChain.open(file, options);
  for (let index = 0; index < count; index++) await log.append({ label, index });
  await log.close();
  return file;
}

/** Appends, signs with the default key, and returns what a verifier needs. */
export async function signLog(count: number, file: string, options: AuditChainOptions = {}) {
  const signed = { checkpoint: "", publicKey: "" };
  const onCheckpoint = (checkpoint: string, publicKey: string) => Object.assign(signed, { checkpoint, publicKey });
  await writeLog(count, file, { ...options, onCheckpoint });
  return signed;
}

export function linesOf(file: string) {
  return fs.readFileSync(file, "utf8").split("\n").slice(0, -1);
}

export function editLines(file: string, edit: (lines: string[]) => string[]) {
  fs.writeFileSync(
    file,
    edit(linesOf(file))
      .map((line) => `${line}\n`)
      .join(""),
  );
}

/** Chains events as a forger would, from the format's description. */
export function chain(events: string[], head = "0".repeat(64)) {
  return events.map((event) => {
    const prevHash = head;
    head = createHash("sha256")
      .update(event + prevHash)
      .digest("hex");
    return `{"event":${event},"prevHash":"${prevHash}","hash":"${head}"}`;
  });
}

export function rewrite(file: string, from: string, to: string) {
  editLines(file, (lines) => chain(lines.map((line) => line.slice(9, -153).replace(from, to))));
}

export async function eventsOf(file: string, options?: ReadOptions) {
  const events = [];
  for await (const event of readEvents(file, options)) events.push(event);
  return events;
}

/** Runs `body` in a process of its own, with `AuditChain`, `fs` and `file` in scope. `launcher` goes before node. */
export function startWriter(file: string, body: string, { flags = [] as string[], launcher = [] as string[] } = {}) {
  const script = `import fs from "node:fs"; import { AuditChain } from "${BUILT}"; const file = process.argv[1]; ${body}`;
  const [program = "", ...args] = [...launcher, process.execPath, ...flags, "--input-type=module", "-e", script, file];
  const child = spawn(program, args, { stdio: ["pipe", "pipe", "inherit"] });
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  const spoke = new Promise((resolve) => child.stdout.once("data", resolve));
  const done = new Promise<string>((resolve) => child.on("close", () => resolve(output.trim())));
  return { child, spoke, done };
}

export const archive = (file: string, part: number) => `${file}.archive-${String(part).padStart(6, "0")}`;

/** Checks all parts against the last checkpoint that the default key signed. */
export function checkOf(file: string) {
  const publicKey = fs.readFileSync(`${defaultKeyFile()}.pub`, "utf8");
  return checkSeries(seriesOf(file), { checkpoint: lastCheckpoint(file) ?? "", publicKey, isKept: false });
}

export async function problemsOf(file: string) {
  return (await checkOf(file)).flatMap(({ part, problem }) => (problem ? `${part} ${problem.code}` : []));
}

export async function seriesEvents(file: string) {
  const events = [];
  const onGap = ({ reason }: { reason: string }) => assert.fail(reason);
  for await (const { event } of readSeries(seriesOf(file), { onGap })) events.push(event);
  return events;
}

import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:net";
import { onTestFinished } from "vitest";
import { makeTree } from "#testing";

/** The back ends that this system must offer. A Mac runs the same cases against Seatbelt. */
export const BACKENDS = process.platform === "darwin" ? ["seatbelt"] : ["bubblewrap", "landlock"];

/** Runs a command on a machine like Ubuntu 24.04 or Docker, where bubblewrap cannot make a user namespace. */
export const WITHOUT_USER_NAMESPACES = "bwrap --unshare-user --disable-userns --dev-bind / / --".split(" ");

const CALLER = `import { spawnSync } from "node:child_process";
import { confine } from ${JSON.stringify(new URL("../dist/index.js", import.meta.url))};
const [argv, options] = JSON.parse(process.argv[1]);
const { file, args, ...rest } = await confine(argv, options);
const { status, stdout, stderr } = spawnSync(file, args, { encoding: "utf8" });
console.log(JSON.stringify({ ...rest, status, stdout, stderr }));`;

/** Calls `confine` in a new process, on a machine whose best back end is this one, and runs the result. */
export function runConfined(backend: string, cwd: string, argv: string[], options: object, env = {}) {
  const node = [process.execPath, "--input-type=module", "-e", CALLER, JSON.stringify([argv, options])];
  const [file = "", ...args] = [...(backend === "landlock" ? WITHOUT_USER_NAMESPACES : []), ...node];
  const whole = { PATH: process.env.PATH, HOME: cwd, ...env };
  const { stdout, stderr } = spawnSync(file, args, { cwd, env: whole, encoding: "utf8" });
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** A script that prints each attempt that succeeds. */
export function trying(attempts: string[]) {
  return ["sh", "-c", attempts.map((each) => `if (${each}) >/dev/null 2>&1; then echo '${each}'; fi`).join("\n")];
}

/** A folder for PATH with these scripts, and links to these real programs. */
export function programs(scripts: Record<string, string>, real: string[] = []) {
  const folder = makeTree();
  for (const [name, text] of Object.entries(scripts))
    fs.writeFileSync(`${folder}/${name}`, `#!/bin/sh\n${text}`, { mode: 0o755 });
  for (const name of real) {
    fs.symlinkSync(execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim(), `${folder}/${name}`);
  }
  return folder;
}

export async function listenAt(path: string) {
  const server = createServer((socket) => socket.on("error", () => undefined).end());
  await once(server.listen(path), "listening");
  onTestFinished(() => void server.close());
}

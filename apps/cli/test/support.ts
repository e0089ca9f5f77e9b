import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { makeTree } from "#testing";

export const ASW = path.join(import.meta.dirname, "../dist/asw.js");

export interface RunOptions {
  /** A copy of the command. */
  script?: string;
  cwd?: string;
  input?: string | Uint8Array;
  env?: Record<string, string | undefined>;
}

let home: string | undefined;
let hostStubs: string | undefined;

/** A folder with programs that only print a text. */
export function stubs(printed: Record<string, string>): string {
  const folder = makeTree();
  for (const [name, text] of Object.entries(printed))
    fs.writeFileSync(path.join(folder, name), `#!/bin/sh\necho '${text}'\n`, { mode: 0o755 });
  return folder;
}

/** An environment with a home folder of its own, and nothing from the host or guard that may be running the tests. */
export function testEnv(env: RunOptions["env"] = {}) {
  home ??= makeTree();
  // The doctor asks each host for its version, and must not start one that is on this machine.
  hostStubs ??= stubs({ claude: "", codex: "", gemini: "", copilot: "", opencode: "", cursor: "" });
  return { PATH: `${hostStubs}:${process.env.PATH}`, XDG_STATE_HOME: process.env.XDG_STATE_HOME, HOME: home, ...env };
}

/** Runs the built command. */
export function asw(args: string[], { script = ASW, cwd, input, env }: RunOptions = {}) {
  const options = { cwd, input, env: testEnv(env), encoding: "utf8", maxBuffer: 1 << 28 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [script, ...args], options);
  return { status, stdout, stderr };
}

/** Shaped like a GitHub token, and made up here. */
export function madeUpToken(): string {
  return ["ghp", "R7kQ2mZx9LpW4vTn8YcB3dHs6JfG1aUe5NoV"].join("_");
}

import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { type CheckPath, type Decision, PolicyError } from "@asw/core";
import type { Root, WalkOptions, WalkWarning } from "../src/index.js";
import { type RootSetup, rootOf } from "../src/operations/root.js";

export const ALLOW: Decision = { verdict: "allow", rule: "test.allow", reason: "Fine." };
export const deny = (rule: string): Decision => ({ verdict: "deny", rule, reason: "Not this one." });

/** A small stand-in policy with both kinds of name rule. */
export const checkPath: CheckPath = (file, access) => {
  if (/\/\.env$|\/\.aws\/credentials$/.test(file)) return deny("secret.file");
  return access !== "read" && /\/\.git(\/|$)|\/\.claude\/settings\.json$/.test(file) ? deny("path.protected") : ALLOW;
};

export const MODES = [
  { mode: "descriptors", portable: false },
  { mode: "portable", portable: true },
].map(({ mode, portable }) => ({
  mode,
  open: (dir: string, setup: Partial<RootSetup> = {}) =>
    rootOf({ roots: [dir], portable, judge: (_given, real, access) => checkPath(real, access), ...setup }),
}));

/** "ok", the rule of a refusal, or the code of an I/O error. */
export async function outcome(call: Promise<unknown>) {
  try {
    await call;
    return "ok";
  } catch (error) {
    return error instanceof PolicyError ? error.decision.rule : ((error as NodeJS.ErrnoException).code ?? `${error}`);
  }
}

export async function walked(root: Root, start?: string, options: WalkOptions = {}) {
  const paths: string[] = [];
  const warnings: Record<string, WalkWarning["kind"]> = {};
  const onWarning = (warning: WalkWarning) => Object.assign(warnings, { [warning.path]: warning.kind });
  for await (const entry of root.walk(start, { onWarning, ...options })) paths.push(entry.path);
  return { paths: paths.sort(), warnings };
}

/** A tree as `makeTree` takes it, with no link followed. */
export function snapshot(dir: string, prefix = ""): Record<string, unknown> {
  const tree: Record<string, unknown> = {};
  for (const entry of fs.readdirSync(dir, { withFileTypes: true })) {
    const [file, name] = [path.join(dir, entry.name), prefix + entry.name];
    if (entry.isDirectory()) Object.assign(tree, { [`${name}/`]: "" }, snapshot(file, `${name}/`));
    else if (entry.isSymbolicLink()) tree[name] = { link: fs.readlinkSync(file) };
    else tree[name] = entry.isFile() ? fs.readFileSync(file, "utf8") : "(special)";
  }
  return tree;
}

/** Runs `body` in another process, with the built package's `root` open on `dir`. */
export function inChild(dir: string, body: string, shellSetup = "") {
  const entry = JSON.stringify(new URL("../dist/index.js", import.meta.url));
  const code = `import { openRoot } from ${entry}; const root = openRoot(${JSON.stringify(dir)}); ${body}`;
  const argv = ["-c", `${shellSetup}\nexec "$@"`, "sh", process.execPath, "--input-type=module", "-e", code];
  const child = spawn("sh", argv, { stdio: ["ignore", "pipe", "inherit"] });
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  return { child, done: new Promise<string>((resolve) => child.on("close", () => resolve(output.trim()))) };
}

/** Root passes every permission check, so a child that tests them gives that up first. */
export const AS_PLAIN_USER = "if (process.getuid() === 0) { process.setgid(65534); process.setuid(65534); }";

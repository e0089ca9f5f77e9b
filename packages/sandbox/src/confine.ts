import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { PolicyError } from "@asw/core";
import { realPath } from "@asw/core/files";
import type { BackendName } from "./backends/backend.js";
import { findBackend, whyNoBackend } from "./backends/choose.js";
import { commandWords, execWords } from "./backends/exec-words.js";
import { homeOf, isWithinAny } from "./layout/paths.js";
import { socketsLeadingOut } from "./layout/sockets.js";
import { EMPTY_VIEW } from "./layout/view.js";

/** Files or folders. Where they nest, the deeper one counts. All else can be read and not changed, /tmp included. */
export interface ConfineOptions {
  writable?: readonly string[];
  readOnly?: readonly string[];
  hidden?: readonly string[];
}

/** Pass `file` and `args` to `spawn`, with any folder, environment and streams. */
export interface ConfinedCommand {
  file: string;
  args: string[];
  backend: BackendName;
  /** The read-only and hidden paths that this back end cannot hold. */
  unheld: string[];
}

const OPTIONS: readonly string[] = ["writable", "readOnly", "hidden"];

/** Wraps a command so that the kernel holds it to these paths. Rejects with a `PolicyError` if nothing here can. */
export async function confine(argv: readonly string[], options: ConfineOptions = {}): Promise<ConfinedCommand> {
  if (!isTexts(argv) || !argv[0])
    throw new TypeError("argv: expected a program and its arguments, as strings without NUL");
  const unknown = Object.keys(options).find((name) => !OPTIONS.includes(name));
  if (unknown) throw new TypeError(`options: expected ${OPTIONS.join(", ")}, got ${unknown}`);
  const writable = realPaths(options, "writable");
  const [readOnly, hidden] = [realPaths(options, "readOnly"), realPaths(options, "hidden")];

  const backend = findBackend(process.env, writable);
  if (!backend) {
    const { reason, hint } = whyNoBackend(process.env, writable);
    throw new PolicyError({
      verdict: "deny",
      rule: "confine.unavailable",
      reason: `Nothing can confine it: ${reason}`,
      hint,
    });
  }
  const sockets = socketsLeadingOut(process.env, homeOf(process.env));
  const view = { ...EMPTY_VIEW, ...sockets, writable, readOnly, hidden, mayHaveTerminal: true };
  const [file = "", ...args] = [
    ...backend.wrap(view).flatMap(({ words }) => words),
    ...execWords(),
    ...commandWords(argv),
  ];
  const unheld = [...readOnly, ...hidden].filter((path) => !isHeld(backend.name, path, writable));
  return { file, args, backend: backend.name, unheld };
}

function isHeld(backend: BackendName, path: string, writable: readonly string[]): boolean {
  if (backend === "host") return false;
  if (backend === "seatbelt" || !isWithinAny(writable, path)) return true;
  // Nothing can be mounted on a missing path, so the command could create it.
  return backend === "bubblewrap" && existsSync(path);
}

function realPaths(options: ConfineOptions, name: keyof ConfineOptions): string[] {
  const paths = options[name] ?? [];
  if (!isTexts(paths) || paths.includes("")) throw new TypeError(`${name}: expected a list of paths`);
  return paths.map((path) => realPath(resolve(path)));
}

function isTexts(list: unknown): boolean {
  return Array.isArray(list) && list.every((item) => typeof item === "string" && !item.includes("\0"));
}

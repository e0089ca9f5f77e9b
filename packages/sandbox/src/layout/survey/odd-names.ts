import { lstatSync, readdirSync } from "node:fs";
import { dirname } from "node:path";
import { mayNotBeUtf8 } from "../paths.js";
import type { SandboxRules } from "../types.js";

/**
 * Whether a folder whose name is not UTF-8 holds anything secret or protected. Such a path cannot be passed to a back
 * end, so it can only be left as it is, or stop the command.
 */
export function holdsSpecial(rules: SandboxRules, path: string): boolean {
  const pending = entriesAsBytes(Buffer.from(dirname(path))).filter((entry) => mayNotBeUtf8(entry.toString()));
  for (let entry = pending.pop(); entry; entry = pending.pop()) {
    const name = entry.toString();
    if (rules.isSecret(name) || rules.isProtected(name)) return true;
    if (lstatSync(entry).isDirectory()) for (const inner of entriesAsBytes(entry)) pending.push(inner);
  }
  return false;
}

function entriesAsBytes(folder: Buffer): Buffer[] {
  return readdirSync(folder, "buffer").map((name) => Buffer.concat([folder, Buffer.from("/"), name]));
}

// Gemini mends the paths that its model sends, after the hook has seen them.
import { existsSync } from "node:fs";
import { basename, isAbsolute, resolve, sep } from "node:path";
import { attempt } from "@asw/core/files";
import { filesNear } from "../files-near.js";

/** Gemini drops NUL characters and a leading `@`, and decodes `%2E` each time that it resolves a path. */
export function rewritePath(path: string, cwd: string): string[] {
  const clean = path.replaceAll("\0", "");
  const keepsAt = !clean.startsWith("@") || existsSync(resolve(cwd, clean));
  return (keepsAt ? [clean] : [clean, clean.replace(/^@[\\/]*/, "")]).flatMap(decodings);
}

/** If a relative path does not exist, `replace` edits a file whose path ends with it, anywhere in the project. */
export function filesMeantBy(path: string, cwd: string): string[] {
  const endings = rewritePath(path, cwd).map((each) => each.replaceAll("\\", "/"));
  if (isAbsolute(path) || existsSync(resolve(cwd, path))) return [path];
  const isMeant = (file: string): boolean =>
    endings.some((ending) => basename(file) === basename(ending) && file.replaceAll(sep, "/").endsWith(ending));
  return [path, ...filesNear(cwd, ["node_modules"]).filter(isMeant)];
}

function decodings(path: string): string[] {
  const decoded = attempt(() => decodeURIComponent(path)) ?? path;
  return decoded === path ? [path] : [path, ...decodings(decoded)];
}

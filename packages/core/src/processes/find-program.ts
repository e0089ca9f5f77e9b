import { existsSync } from "node:fs";
import { delimiter, isAbsolute, join, resolve } from "node:path";

/** The folders on PATH, but for those that depend on the working folder. */
export function searchPath(env: Readonly<Record<string, string | undefined>>): string[] {
  return (env.PATH ?? "").split(delimiter).flatMap((folder) => (isAbsolute(folder) ? resolve(folder) : []));
}

export function findProgram(name: string, folders: readonly string[]): string | undefined {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  return folders.map((folder) => join(folder, file)).find((path) => existsSync(path));
}

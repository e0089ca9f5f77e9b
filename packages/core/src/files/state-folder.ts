import { existsSync, mkdirSync, renameSync, symlinkSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import envPaths from "env-paths";
import { attempt } from "./disk.js";
import { realOrSame } from "./real-path.js";

/** Where logs, keys and accepted policies live. */
export function stateFolder(): string {
  const { log, data } = envPaths("asw", { suffix: "" });
  return process.platform === "darwin" ? movedOutOfLogs(log, data) : resolve(log);
}

/** The real path that a file had before the state folder moved on macOS. Any other path is returned as it is. */
export function pathBeforeMove(real: string): string {
  if (process.platform !== "darwin") return real;
  const { log, data } = envPaths("asw", { suffix: "" });
  const folder = realOrSame(data) + sep;
  return real.startsWith(folder) ? join(realOrSame(dirname(log)), basename(log), real.slice(folder.length)) : real;
}

/**
 * Release 0.1 kept the folder in ~/Library/Logs, which cleaners empty. One rename moves all of it or none, also when
 * processes race. If it cannot be moved it stays in use, since starting afresh would drop the accepted policies.
 */
function movedOutOfLogs(old: string, current: string): string {
  if (existsSync(current) || !existsSync(old)) return current;
  attempt(() => {
    mkdirSync(dirname(current), { recursive: true });
    renameSync(old, current);
    // A project that still has the older release installed then shares the same state.
    symlinkSync(current, old);
  });
  return existsSync(current) ? current : old;
}

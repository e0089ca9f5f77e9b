import {
  chmodSync,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
} from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { isWithin, show } from "@asw/core";
import { attempt, entriesOf, realOrSame, statOf } from "@asw/core/files";

const IS_LINUX = process.platform === "linux";
const O_PATH = 0o10000000;
const MAX_FILE_BYTES = 64 * 1024 ** 2;

export type Environment = Readonly<Record<string, string | undefined>>;

export function homeOf(env: Environment): string {
  return realOrSame(env.HOME || homedir());
}

export function isWithinAny(folders: readonly string[], path: string): boolean {
  return folders.some((folder) => isWithin(folder, path));
}

/** Leaves out repeats and each path that lies in another. */
export function outermost(paths: readonly string[]): string[] {
  const kept: string[] = [];
  for (const path of paths.toSorted((a, b) => a.length - b.length)) if (!isWithinAny(kept, path)) kept.push(path);
  return kept;
}

/** Such a name is listed with U+FFFD. It cannot be opened by that, and so only seems to be missing. */
export function mayNotBeUtf8(path: string): boolean {
  return path.includes("\uFFFD");
}

/** The real path, if there is something at the end of it. */
export function realIfPresent(path: string): string | undefined {
  return existsSync(path) ? attempt(() => realpathSync.native(path)) : undefined;
}

/** Each path on the way from a link in this folder to its end. */
export function linkTargetsIn(folder: string): string[] {
  const targets: string[] = [];
  for (const { name } of entriesOf(folder).filter((entry) => entry.isSymbolicLink())) {
    const link = join(realOrSame(folder), name);
    if (!existsSync(link)) continue;
    for (let path = followOnce(link); path !== undefined; path = followOnce(path)) targets.push(path);
  }
  return targets;
}

function followOnce(link: string): string | undefined {
  const target = attempt(() => readlinkSync(link));
  return target && resolve(realOrSame(dirname(link)), target);
}

/** Opens what is at a real path now. Another command could have put a link to the outside there since we looked. */
export function hold(path: string): number {
  const fd = openSync(path, (IS_LINUX ? O_PATH : 0) | constants.O_RDONLY);
  if ((IS_LINUX ? readlinkSync(heldPath(fd, path)) : realpathSync.native(path)) === path) return fd;
  closeSync(fd);
  throw new Error(`${show(path)} was replaced by a link`);
}

/** A path to what `hold` has opened. Only on Linux can no link be put in its way. */
export function heldPath(fd: number, path: string): string {
  return IS_LINUX ? `/proc/self/fd/${fd}` : path;
}

/** The bytes of a regular file as latin1. A command may have put a link, a FIFO or a huge file in its place. */
export function readPlainFile(path: string): string | undefined {
  const fd = attempt(() => openSync(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK));
  if (fd === undefined) return undefined;
  try {
    const stats = fstatSync(fd);
    return stats.isFile() && stats.size <= MAX_FILE_BYTES ? readFileSync(fd, "latin1") : undefined;
  } finally {
    closeSync(fd);
  }
}

/** Gives the owner back all rights to a folder. If that fails, it is not ours, and neither was it the command's. */
export function unlock(folder: string): void {
  const held = attempt(() => hold(folder));
  if (held === undefined) return;
  unlockHeld(heldPath(held, folder));
  closeSync(held);
}

/** `folder` comes from `heldPath`. */
export function unlockHeld(folder: string): void {
  const mode = statOf(folder)?.mode ?? 0o700;
  if ((mode & 0o700) !== 0o700) attempt(() => chmodSync(folder, mode | 0o700));
}

// Reading and replacing the entry at exactly one real path, for saving and restoring files. No link is followed, on
// the way or at the end, so there is nothing to judge: the path either is where it says, or the call is refused.

import * as fs from "node:fs";
import { basename, dirname } from "node:path";
import { absolute } from "@asw/core/files";
import { refusal, withCallersPaths } from "../base/errors.js";
import { toSystemPath } from "../base/names.js";
import type { CopyAttributes } from "../base/types.js";
import { isRaceFree, O_PATH } from "../pins/descriptor.js";
import { withDescriptor } from "../pins/pin.js";
import { copyMetadata, type Replaced } from "./metadata.js";

export type Replacement =
  | { type: "file"; content: Content; mode: number; copyAttributes?: CopyAttributes }
  | { type: "symlink"; target: string }
  | { type: "directory"; mode: number };

/** The bytes, or a function that writes them to the new file. It also gets a path that leads to that file. */
type Content = Uint8Array | ((fd: number, ref: fs.PathLike) => void);

/** Callers take turns, so one name will do, and the next try clears what a crash left under it. */
export const DRAFT_NAME = ".asw-restore.tmp";

const OWNER_MAY_CHANGE = 0o300;
const { O_RDONLY, O_NONBLOCK } = fs.constants;

/** Opens a regular file for reading. `use` also gets a path that leads to the same file. */
export function openExactly<T>(real: string, use: (fd: number, stats: fs.Stats, ref: string | Buffer) => T): T {
  return holdExactly(real, (ref, held) => {
    const stats = held === undefined ? fs.statSync(toSystemPath(ref)) : fs.fstatSync(held);
    if (!stats.isFile()) throw refusal("file.special", real);
    return withDescriptor(fs.openSync(toSystemPath(ref), O_RDONLY | O_NONBLOCK), (fd) =>
      use(fd, stats, toSystemPath(ref)),
    );
  });
}

/** Puts an entry in the place of what is there, or with `undefined` removes that. A folder goes only if it is empty. */
export function replaceExactly(real: string, replacement: Replacement | undefined): void {
  try {
    holdExactly(dirname(real), (folder) =>
      whileWritable(toSystemPath(folder), () => replaceIn(folder, basename(real), replacement)),
    );
  } catch (error) {
    throw withCallersPaths(error, real);
  }
}

/** Renames an entry to a place where nothing is. */
export function moveExactly(from: string, to: string): void {
  const inFolderOf = (real: string, use: (path: string | Buffer) => void): void =>
    holdExactly(dirname(real), (folder) =>
      whileWritable(toSystemPath(folder), () => use(toSystemPath(absolute(folder, basename(real))))),
    );
  inFolderOf(from, (source) =>
    inFolderOf(to, (target) => {
      if (fs.lstatSync(target, { throwIfNoEntry: false })) throw refusal("path.changed", to);
      fs.renameSync(source, target);
    }),
  );
}

export function setModeExactly(real: string, mode: number): void {
  holdExactly(real, (ref) => fs.chmodSync(toSystemPath(ref), mode));
}

/** Gives `use` a path to the thing that lies at `real`. On Linux, no swap of names can make it lead elsewhere. */
function holdExactly<T>(real: string, use: (ref: string, held?: number) => T): T {
  const path = toSystemPath(real);
  const useIfAt = (location: Buffer, ref: string, held?: number): T => {
    if (!location.equals(Buffer.from(path))) throw refusal("path.changed", real);
    return use(ref, held);
  };
  if (!isRaceFree()) return useIfAt(fs.realpathSync.native(path, "buffer"), real);
  return withDescriptor(fs.openSync(path, O_PATH), (fd) => {
    const ref = `/proc/self/fd/${fd}`;
    return useIfAt(fs.readlinkSync(ref, "buffer"), ref, fd);
  });
}

function replaceIn(folder: string, name: string, replacement: Replacement | undefined): void {
  const path = toSystemPath(absolute(folder, name));
  const draft = toSystemPath(absolute(folder, DRAFT_NAME));
  const old = fs.lstatSync(path, { throwIfNoEntry: false });
  fs.rmSync(draft, { force: true });
  if (replacement === undefined) {
    if (old) (old.isDirectory() ? fs.rmdirSync : fs.unlinkSync)(path);
  } else if (replacement.type === "directory") {
    if (old && !old.isDirectory()) fs.unlinkSync(path);
    if (!old?.isDirectory()) fs.mkdirSync(path, replacement.mode);
    setFolderMode(path, replacement.mode);
  } else {
    try {
      if (replacement.type === "symlink") fs.symlinkSync(toSystemPath(replacement.target), draft);
      else writeDraft(draft, replacement, old && { path, stats: old, copyAttributes: replacement.copyAttributes });
      if (old?.isDirectory()) fs.rmdirSync(path);
      fs.renameSync(draft, path);
    } finally {
      fs.rmSync(draft, { force: true });
    }
  }
}

function writeDraft(
  draft: fs.PathLike,
  { content, mode }: Replacement & { type: "file" },
  old: Replaced | undefined,
): void {
  withDescriptor(fs.openSync(draft, "wx", 0o600), (fd) => {
    if (typeof content === "function") content(fd, isRaceFree() ? `/proc/self/fd/${fd}` : draft);
    else fs.writeFileSync(fd, content);
    if (old) copyMetadata(fd, old);
    fs.fchmodSync(fd, mode);
    // Otherwise a power cut could leave an empty file where the old one was.
    if (old) fs.fdatasyncSync(fd);
  });
}

/** `chmod` follows links, so it gets a descriptor's path where there are such. */
function setFolderMode(path: fs.PathLike, mode: number): void {
  if (isRaceFree()) {
    const { O_DIRECTORY, O_NOFOLLOW } = fs.constants;
    const held = fs.openSync(path, O_PATH | O_DIRECTORY | O_NOFOLLOW);
    withDescriptor(held, (fd) => fs.chmodSync(`/proc/self/fd/${fd}`, mode));
  } else {
    fs.chmodSync(path, mode);
  }
}

/** A read-only folder has entries to restore too. */
function whileWritable(folder: fs.PathLike, change: () => void): void {
  const { mode, uid } = fs.statSync(folder);
  const needsOpening = (mode & OWNER_MAY_CHANGE) !== OWNER_MAY_CHANGE && uid === process.getuid?.();
  if (needsOpening) fs.chmodSync(folder, mode | OWNER_MAY_CHANGE);
  try {
    change();
  } finally {
    if (needsOpening) fs.chmodSync(folder, mode);
  }
}

import * as fs from "node:fs";
import { basename } from "node:path";
import { promisify } from "node:util";
import { absolute } from "@asw/core/files";
import { ioError, refusal, runCallback, tooLarge } from "../base/errors.js";
import type { Change, Content } from "../base/types.js";
import { isSameFile, type Pin, withDescriptor, withPin, withPinAsync } from "../pins/pin.js";
import { confirmIn, pinParent } from "../reach/reach.js";
import { namesFolder } from "../reach/resolve.js";
import type { Scope, Target } from "../reach/scope.js";
import { withFileLock } from "./lock.js";
import { copyMetadata, type Replaced } from "./metadata.js";
import { renameExclusive, temporaryName } from "./place.js";
import { assertUsable, INLINE_BYTES, readPinned } from "./read.js";

const MAX_UPDATE_TRIES = 10;

/** No file is written in place: a new one takes its name, so a crash leaves the old and a hard link is untouched. */
export async function writeFile(scope: Scope, given: string, content: Content, overwrite: boolean): Promise<void> {
  const target = fileTarget(scope, given);
  const bytes = bytesOf(scope, content, given);
  await withFileLock(target.real, () =>
    withPinAsync(pinParent(scope, target, { create: true }), async (folder) => {
      const path = absolute(folder.ref, basename(target.real));
      const old = fs.lstatSync(path, { throwIfNoEntry: false });
      if (old) assertUsable(scope, old, given);
      if (old && !overwrite) throw ioError("EEXIST", "open", given);
      if (old) fs.accessSync(path, fs.constants.W_OK);
      const replaced = old && { path, stats: old, copyAttributes: scope.copyAttributes };
      await withDraft(folder, bytes, replaced, (draft) => {
        confirmIn(scope, folder, target);
        if (overwrite) fs.renameSync(draft, path);
        else renameExclusive(draft, path, "file");
      });
    }),
  );
}

/** The result replaces only the content that it was made from; if that has changed, the update starts again. */
export async function updateFile(scope: Scope, given: string, change: Change): Promise<void> {
  const target = fileTarget(scope, given);
  await withFileLock(target.real, async () => {
    for (let tries = 0; tries < MAX_UPDATE_TRIES; tries++) {
      if (await withPinAsync(pinParent(scope, target), (folder) => tryUpdate(scope, folder, target, change))) return;
    }
    throw refusal("path.changed", given);
  });
}

function tryUpdate(scope: Scope, folder: Pin, target: Target, change: Change): Promise<boolean> {
  const name = basename(target.real);
  const path = absolute(folder.ref, name);
  scope.admit({ ...target, real: absolute(folder.locate(), name), access: "read" });
  return withPinAsync(folder.child(name), async (file) => {
    assertUsable(scope, file.stats, target.given);
    const current = await readPinned(file, target.given, scope.maxFileBytes);
    // A copy, since the caller may change it in place.
    const content = await runCallback(change, Buffer.from(current));
    if (content === undefined) return true;
    fs.accessSync(path, fs.constants.W_OK);
    const replaced = { path, stats: file.stats, copyAttributes: scope.copyAttributes };
    return withDraft(folder, bytesOf(scope, content, target.given), replaced, (draft) => {
      confirmIn(scope, folder, target);
      const isCurrent = withPin(
        folder.child(name),
        (now) => isSameFile(file.stats, now.stats) && hasContent(now, current),
      );
      if (isCurrent) fs.renameSync(draft, path);
      return isCurrent;
    });
  });
}

/** Compares bytes, since file times are too coarse to show a quick write. */
function hasContent(file: Pin, bytes: Buffer): boolean {
  return file.stats.size === bytes.length && withDescriptor(file.open(), (fd) => fs.readFileSync(fd).equals(bytes));
}

/** Writes a temporary file for `publish`, which is synchronous so that nothing in this process comes between. */
async function withDraft<T>(
  folder: Pin,
  bytes: Uint8Array,
  old: Replaced | undefined,
  publish: (draft: string) => T,
): Promise<T> {
  const draft = absolute(folder.ref, temporaryName());
  const fd = fs.openSync(draft, "wx", old ? 0o600 : 0o666);
  try {
    try {
      if (bytes.length <= INLINE_BYTES) fs.writeFileSync(fd, bytes);
      else await promisify(fs.writeFile)(fd, bytes);
      if (old) copyMetadata(fd, old);
      // Otherwise a power cut could leave an empty file where the old one was.
      if (old) await promisify(fs.fdatasync)(fd);
    } finally {
      fs.closeSync(fd);
    }
    return publish(draft);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

function fileTarget(scope: Scope, given: string): Target {
  const target = scope.target(given, "write");
  if (namesFolder(given) || scope.roots.includes(target.real)) throw ioError("EISDIR", "open", given);
  return target;
}

function bytesOf(scope: Scope, content: Content, given: string): Uint8Array {
  if (typeof content !== "string" && !ArrayBuffer.isView(content)) {
    throw new TypeError(`content: expected a string or bytes, got ${typeof content}`);
  }
  if (Buffer.byteLength(content) > scope.maxFileBytes) throw tooLarge(given, scope.maxFileBytes);
  return typeof content === "string" ? Buffer.from(content) : content;
}

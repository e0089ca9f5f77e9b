import * as fs from "node:fs";
import { absolute } from "@asw/core/files";
import { refusal } from "../base/errors.js";
import type { CopyAttributes, EntryType } from "../base/types.js";
import { type Pin, typeOf, withDescriptor, withPin } from "../pins/pin.js";
import { enterFolder } from "../reach/reach.js";
import { entriesUnder, removeEntry } from "../reach/tree.js";
import { copyMetadata, type Replaced } from "./metadata.js";
import { renameExclusive, temporaryName } from "./place.js";
import { INLINE_BYTES } from "./read.js";

/** The original goes only once a whole copy stands under the new name. */
export function moveAcrossDevices(
  source: Pin,
  oldName: string,
  destination: Pin,
  newName: string,
  copyAttributes?: CopyAttributes,
): void {
  const draft = temporaryName();
  try {
    const type = copy(source, oldName, destination, draft, copyAttributes);
    renameExclusive(absolute(destination.ref, draft), absolute(destination.ref, newName), type);
  } finally {
    erase(destination, draft);
  }
  erase(source, oldName);
}

function copy(
  source: Pin,
  oldName: string,
  destination: Pin,
  newName: string,
  copyAttributes?: CopyAttributes,
): EntryType {
  const to = absolute(destination.ref, newName);
  return withPin(source.child(oldName), (entry) => {
    const type = typeOf(entry.stats);
    if (type === "other") throw refusal("file.special", oldName);
    if (type === "symlink") fs.symlinkSync(fs.readlinkSync(absolute(source.ref, oldName), "buffer"), to);
    if (type === "file")
      copyFile(entry, to, { path: absolute(source.ref, oldName), stats: entry.stats, copyAttributes });
    if (type === "directory") {
      fs.mkdirSync(to, 0o700);
      withPin(enterFolder(destination, newName), (folder) => {
        for (const name of fs.readdirSync(entry.ref)) copy(entry, name, folder, name, copyAttributes);
        fs.chmodSync(folder.ref, entry.stats.mode & 0o777);
      });
    }
    return type;
  });
}

/** Not `fs.copyFile`, which would open the original by name. */
function copyFile(file: Pin, to: string, original: Replaced): void {
  withDescriptor(file.open(), (input) =>
    withDescriptor(fs.openSync(to, "wx", 0o600), (output) => {
      const chunk = Buffer.allocUnsafe(INLINE_BYTES);
      for (let count = fs.readSync(input, chunk); count > 0; count = fs.readSync(input, chunk)) {
        fs.writeFileSync(output, chunk.subarray(0, count));
      }
      fs.futimesSync(output, file.stats.atime, file.stats.mtime);
      copyMetadata(output, original);
      fs.fdatasyncSync(output);
    }),
  );
}

function erase(parent: Pin, name: string): void {
  const path = absolute(parent.ref, name);
  const stats = fs.lstatSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory()) {
    withPin(enterFolder(parent, name), (top) => {
      for (const entry of entriesUnder(top)) removeEntry(entry);
    });
  }
  if (stats) removeEntry({ folder: parent, name, type: typeOf(stats) });
}

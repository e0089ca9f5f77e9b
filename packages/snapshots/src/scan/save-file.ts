import { readFileSync, type Stats } from "node:fs";
import { type FileEntry, LARGE_BYTES, reliableStamp } from "../model/entry.js";
import { type Digest, digestOf, type OpenFile } from "../store/stream.js";
import type { View } from "../store/view.js";

/** `kept` is a large version that the store still holds. A file that was only touched is then not copied again. */
export function saveFile(store: View, file: OpenFile, stats: Stats, kept: Digest | undefined): FileEntry {
  const stamp = reliableStamp(stats, Date.now());
  const { hash, size } = stats.size < LARGE_BYTES ? saveSmall(store, file) : saveLarge(store, file, stats, kept);
  return { type: "file", mode: stats.mode & 0o7777, size, hash, stamp: size === stats.size ? stamp : undefined };
}

function saveSmall({ objects }: View, { fd }: OpenFile): Digest {
  const bytes = readFileSync(fd);
  return { hash: objects.addContent(bytes), size: bytes.length };
}

function saveLarge({ objects, deadline }: View, file: OpenFile, stats: Stats, kept: Digest | undefined): Digest {
  const isAsKept = kept?.size === stats.size && digestOf(file.fd, deadline).hash === kept.hash;
  return isAsKept ? kept : objects.addLarge(file, deadline);
}

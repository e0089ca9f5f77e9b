// Reads files and walks folders. What we cannot open the command cannot either, so errors count as "not there".
import fs from "node:fs";
import { attempt, entriesOf } from "@asw/core/internal";
import type { Analysis } from "../analysis.js";
import type { TreeEntry } from "./path-list.js";

/** Installed packages are full of test keys and settings that are not the user's, so walks pass over them. */
export function isInstalled(name: string): boolean {
  return name === "node_modules" || name === "site-packages";
}

/** The first `limit` bytes of a regular file as text. Opening does not wait for a FIFO's writer. */
export function readStart(path: string, limit: number): string | undefined {
  if (!fs.existsSync(path)) return undefined;
  return attempt(() => {
    const descriptor = fs.openSync(path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    try {
      const stats = fs.fstatSync(descriptor);
      if (!stats.isFile()) return undefined;
      const bytes = Buffer.allocUnsafe(Math.min(stats.size, limit));
      return new TextDecoder().decode(bytes.subarray(0, fs.readSync(descriptor, bytes)));
    } finally {
      fs.closeSync(descriptor);
    }
  });
}

/**
 * Visits what lies under `top` without following links. The visitor may skip a folder or stop the walk.
 * Returns false if the line's allowance of entries ran out first.
 */
export function walkTree(
  analysis: Analysis,
  top: string,
  visit: (item: TreeEntry) => "skip" | "stop" | undefined,
): boolean {
  const pending = [{ prefix: "", depth: 1 }];
  for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
    for (const entry of entriesOf(`${top}/${folder.prefix}`)) {
      if (!analysis.mayVisit(1)) return false;
      const relative = folder.prefix + entry.name;
      const next = visit({ relative, depth: folder.depth, entry });
      if (next === "stop") return true;
      if (next !== "skip" && entry.isDirectory()) pending.push({ prefix: `${relative}/`, depth: folder.depth + 1 });
    }
  }
  return true;
}

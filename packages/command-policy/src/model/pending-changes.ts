import { dirname } from "node:path";
import { LIMITS, LimitError } from "./limits.js";

/** What earlier commands of the line did to the disk, which the disk itself does not show yet. Paths are normalised. */
export class PendingChanges {
  /** Every content that a file was given. */
  readonly contents = new Map<string, string[]>();
  readonly madeFolders = new Set<string>();
  readonly removed = new Set<string>();
  /** Paths that received something downloaded, whose names we cannot know: an archive's target folder. */
  readonly downloadedInto = new Set<string>();
  /** For a link, what it points to; for a copied or moved entry, where it was. */
  readonly origins = new Map<string, { path: string; isLink: boolean }>();
  /** Folders whose whole listing a glob produced. */
  readonly wholeListings: { folder: string; paths: string[] }[] = [];

  /** For judging something that only may happen. */
  copy(): PendingChanges {
    const copy = new PendingChanges();
    for (const [path, versions] of this.contents) copy.contents.set(path, [...versions]);
    for (const [path, origin] of this.origins) copy.origins.set(path, origin);
    for (const key of ["madeFolders", "removed", "downloadedInto"] as const)
      for (const path of this[key]) copy[key].add(path);
    return copy;
  }

  get size(): number {
    return this.contents.size + this.origins.size + this.madeFolders.size + this.removed.size;
  }

  write(path: string, content: string, append = false): void {
    const versions = this.contents.get(path) ?? [];
    const whole = append ? (versions.pop() ?? "") + content : content;
    if (whole.length > LIMITS.length) throw new LimitError("writes more text than can be followed");
    versions.push(whole);
    this.contents.set(path, versions);
  }

  /** Registers the output of a process substitution, and returns the path that stands for it. */
  pipe(content: string): string {
    const path = `/dev/fd/${1000 + this.contents.size}`;
    this.write(path, content);
    return path;
  }
}

/** The path itself or the nearest folder above it that `collection` has. */
export function nearestIn(
  collection: ReadonlySet<string> | ReadonlyMap<string, unknown>,
  path: string,
): string | undefined {
  if (collection.size === 0) return undefined;
  for (let current = path; ; current = dirname(current)) {
    if (collection.has(current)) return current;
    if (current === dirname(current)) return undefined;
  }
}

/** What a patch is applied to: first a copy in memory, and then the disk. Errors have Node's codes. */
export interface PatchTarget {
  exists(path: string): boolean;
  /** Creates parents, and never overwrites. */
  create(path: string, content: Buffer): Promise<void>;
  update(path: string, change: (current: Buffer) => Buffer): Promise<void>;
  /** A file or a link, but no folder. */
  remove(path: string): Promise<void>;
  /** Creates parents, and never overwrites. */
  move(from: string, to: string): Promise<void>;
}

import { readFileSync, readlinkSync } from "node:fs";
import { dirname } from "node:path";
import { show } from "@asw/core";
import { absolute, attempt, entryAt, messageOf, realEntry, realPath } from "@asw/core/files";
import { copyAttributes } from "@asw/core/locks";
import type { Root } from "@asw/symlink-barrier";
import { openExactly, type Replacement, replaceExactly } from "@asw/symlink-barrier/restoring";
import { failure } from "../../text/errors.js";
import type { PatchTarget } from "./target.js";

const PERMISSION_BITS = 0o777;

/** Changes files through the barrier, and keeps what each held, so that a failure halfway leaves nothing changed. */
export class DiskTarget implements PatchTarget {
  readonly #files: Root;
  /** What lay at each real path before it was changed, oldest first. */
  readonly #former: { real: string; entry: Replacement | undefined }[] = [];
  /** The folders that were missing for a new file, outermost first. */
  readonly #newFolders: string[] = [];

  constructor(files: Root) {
    this.#files = files;
  }

  exists(path: string): boolean {
    return entryAt(realPath(this.#entry(path))) !== undefined;
  }

  async create(path: string, content: Buffer): Promise<void> {
    const real = realPath(this.#entry(path));
    this.#noteMissingFolders(real);
    await this.#files.writeFile(path, content, { overwrite: false });
    this.#former.push({ real, entry: undefined });
  }

  async update(path: string, change: (current: Buffer) => Buffer): Promise<void> {
    const real = realPath(this.#entry(path));
    let entry: Replacement | undefined;
    await this.#files.updateFile(path, (content) => {
      const next = change(content);
      entry = next.equals(content) ? undefined : { type: "file", content, mode: modeOf(real), copyAttributes };
      return entry && next;
    });
    if (entry) this.#former.push({ real, entry });
  }

  async remove(path: string): Promise<void> {
    const former = formerEntry(this.#entry(path));
    await this.#files.remove(path);
    this.#former.push(former);
  }

  async move(from: string, to: string): Promise<void> {
    const [former, real] = [formerEntry(this.#entry(from)), this.#entry(to)];
    this.#noteMissingFolders(real);
    await this.#files.rename(from, to);
    this.#former.push(former, { real, entry: undefined });
  }

  /** Puts back all that was changed, and throws `cause`; or an error that names what could not be put back. */
  rollBack(cause: unknown): never {
    const failed: string[] = [];
    for (const { real, entry } of this.#former.toReversed()) {
      // A new folder may stand where a file was. One that is not empty yet goes in a later round.
      this.#removeNewFolders();
      try {
        replaceExactly(real, entry);
      } catch {
        failed.push(show(real));
      }
    }
    this.#removeNewFolders();
    if (failed.length === 0) throw cause;
    const message = `The patch failed halfway (${messageOf(cause)}), and these could not be put back: ${failed.join(", ")}.`;
    throw failure("ERR_PATCH_INCOMPLETE", message);
  }

  #noteMissingFolders(real: string): void {
    const folder = dirname(real);
    if (entryAt(folder)) return;
    this.#noteMissingFolders(folder);
    this.#newFolders.push(folder);
  }

  #removeNewFolders(): void {
    for (const folder of this.#newFolders.toReversed()) {
      if (entryAt(folder)?.isDirectory()) attempt(() => replaceExactly(folder, undefined));
    }
  }

  #entry(path: string): string {
    return realEntry(absolute(this.#files.path, path));
  }
}

function formerEntry(real: string): { real: string; entry: Replacement } {
  if (entryAt(real)?.isSymbolicLink()) return { real, entry: { type: "symlink", target: readlinkSync(real) } };
  return { real, entry: { type: "file", content: openExactly(real, (fd) => readFileSync(fd)), mode: modeOf(real) } };
}

function modeOf(real: string): number {
  return (entryAt(real)?.mode ?? 0o600) & PERMISSION_BITS;
}

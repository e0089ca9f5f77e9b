import { hash } from "node:crypto";
import * as fs from "node:fs";
import { join } from "node:path";
import { attempt } from "@asw/core/files";
import type { Listing } from "../entry.js";
import { failure, hasCode } from "../errors.js";

const PRIVATE_FILE = 0o600;

/**
 * File contents and folder listings, each stored once under its SHA-256. Only the lock's holder writes here, and
 * nothing refers to an object until it is whole. One that a crash cut short has the wrong size, and is written again.
 */
export class Objects {
  readonly folder: string;
  /** How much this instance has written. */
  addedBytes = 0;

  constructor(store: string) {
    this.folder = join(store, "objects");
  }

  add(content: Buffer): string {
    const name = hash("sha256", content);
    if (!this.#has(name, content.length)) {
      fs.writeFileSync(this.pathOf(name), content, { mode: PRIVATE_FILE });
      this.addedBytes += content.length;
    }
    return name;
  }

  /** Clones the file where the file system can. The copy is what is hashed, since the source may change meanwhile. */
  addCopyOf(source: fs.PathLike): { hash: string; size: number } {
    const draft = this.pathOf("draft");
    fs.rmSync(draft, { force: true });
    fs.copyFileSync(source, draft, fs.constants.COPYFILE_FICLONE);
    fs.chmodSync(draft, PRIVATE_FILE);
    const content = fs.readFileSync(draft);
    const name = hash("sha256", content);
    if (this.#has(name, content.length)) {
      fs.unlinkSync(draft);
    } else {
      fs.renameSync(draft, this.pathOf(name));
      this.addedBytes += content.length;
    }
    return { hash: name, size: content.length };
  }

  addListing(listing: Listing): string {
    return this.add(Buffer.from(JSON.stringify(listing)));
  }

  /** Throws unless the content is what was saved. */
  read(name: string): Buffer {
    const content = ifThere(() => fs.readFileSync(this.pathOf(name)));
    if (content === undefined || hash("sha256", content) !== name) throw damaged(name);
    return content;
  }

  readListing(name: string): Listing {
    const listing = this.readListingIfWhole(name);
    if (listing === undefined) throw damaged(name);
    return listing;
  }

  readListingIfWhole(name: string): Listing | undefined {
    const text = ifThere(() => fs.readFileSync(this.pathOf(name), "utf8")) ?? "";
    return attempt(() => JSON.parse(text) as Listing);
  }

  pathOf(name: string): string {
    return `${this.folder}/${name}`;
  }

  #has(name: string, size: number): boolean {
    return fs.lstatSync(this.pathOf(name), { throwIfNoEntry: false })?.size === size;
  }
}

function ifThere<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (hasCode(error, "ENOENT")) return undefined;
    throw error;
  }
}

function damaged(name: string): Error {
  return failure("ERR_UNDO_STORE", `The undo store is damaged: the object ${name} is missing or has been altered.`);
}

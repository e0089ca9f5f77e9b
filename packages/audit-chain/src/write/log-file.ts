import { hash } from "node:crypto";
import fs from "node:fs";
import { basename, dirname } from "node:path";
import { AuditError, Fault } from "../base/errors.js";
import {
  flushFolderOf,
  isSameFile,
  makePrivateFolder,
  openPrivate,
  PRIVATE_FILE,
  statIfPresent,
} from "../base/files.js";
import { rotateRemedy } from "../base/remedies.js";
import { encodeFields } from "../format/event.js";
import { advance, formatLine, isTorn, type Position, START } from "../format/line.js";
import { passesThrough } from "../read/lines.js";
import { claimedPart } from "../read/parts.js";
import { GroupCommit } from "./group-commit.js";
import { readTail } from "./tail.js";

export interface Receipt {
  seq: number;
  time: string;
  hash: string;
}

/** The end of a log on disk. `catchUp` and `append` are for a caller that holds the writers' lock. */
export class LogFile {
  readonly path: string;
  position: Position = { ...START };
  #file: OpenFile;
  /** Files that a rotation has replaced, until their last flush is done. */
  #retiring: Promise<unknown> = Promise.resolve();
  readonly #onLine: ((line: string) => void) | undefined;

  constructor(file: string, onLine?: (line: string) => void) {
    if (!fs.existsSync(file)) makePrivateFolder(dirname(file));
    this.#file = openFile(file);
    // All names of a log must lead to one lock.
    this.path = fs.realpathSync.native(file);
    this.#onLine = onLine;
  }

  append(fields: string): Receipt {
    if (this.#currentSize() !== this.position.offset) this.catchUp();
    return this.#appendLine(fields);
  }

  /** Learns what other writers have added, and mends what a crash left. */
  catchUp(): void {
    const size = this.#currentSize();
    if (!passesThrough(this.#file.fd, this.position)) throw this.#cannotContinue("It was cut or rewritten while open.");
    try {
      const { position, rest } = readTail(this.#file.fd, size);
      if (rest.length > 0) this.#mend(position, rest);
      this.position = position;
    } catch (error) {
      throw error instanceof Fault ? this.#cannotContinue(error.message) : error;
    }
    this.#recordTornLine();
  }

  flush(): Promise<void> {
    return this.#file.disk.flush();
  }

  /** Rejects if a flush has failed, since events may then be lost. */
  flushed(): Promise<void> {
    return this.#file.disk.idle();
  }

  async close(): Promise<void> {
    await Promise.all([this.#retiring, closeFile(this.#file)]);
  }

  /** Moves on after a rotation. Any other replacement is refused: events written to a deleted file would be lost. */
  #currentSize(): number {
    const now = statIfPresent(this.path);
    if (now && isSameFile(now, this.#file.stats)) return now.size;
    if (claimedPart(this.path) <= claimedPart(this.#file.fd)) {
      throw this.#cannotContinue("It was deleted, moved or replaced while open.");
    }
    const archived = this.#file;
    this.#file = openFile(this.path);
    this.#retiring = Promise.all([this.#retiring, closeFile(archived)]);
    this.position = { ...START };
    return this.#file.stats.size;
  }

  #appendLine(fields: string): Receipt {
    const { position } = this;
    const time = new Date().toISOString();
    const line = formatLine(position, time, fields);
    const bytes = Buffer.from(line.text);
    try {
      // On a full disk the first write is short, and the next names the cause.
      for (let written = 0; written < bytes.length; ) written += fs.writeSync(this.#file.fd, bytes, written);
    } catch (error) {
      fs.truncateSync(this.path, position.offset);
      throw error;
    }
    position.offset += bytes.length;
    position.head = line.hash;
    this.#onLine?.(line.text);
    return { seq: position.count++, time, hash: line.hash };
  }

  #mend(position: Position, rest: Buffer): void {
    if (isTorn(position, rest)) {
      const aside = this.#asideFor(position);
      fs.appendFileSync(aside, rest, { mode: PRIVATE_FILE, flush: true });
      flushFolderOf(aside);
      fs.truncateSync(this.path, position.offset);
    } else {
      // Only a whole record that lacks its newline gets past this.
      advance(position, rest);
      fs.writeSync(this.#file.fd, "\n");
    }
  }

  /** Goes by the file that was set aside, so that a second crash in the middle of a repair loses no record. */
  #recordTornLine(): void {
    const aside = this.#asideFor(this.position);
    if (!fs.existsSync(aside)) return;
    const torn = fs.readFileSync(aside);
    const event = { type: "torn-line", savedAs: basename(aside), bytes: torn.length, sha256: hash("sha256", torn) };
    this.#appendLine(encodeFields(event));
  }

  #asideFor({ count, head }: Position): string {
    return `${this.path}.torn-${count}-${head.slice(0, 8)}`;
  }

  #cannotContinue(problem: string): AuditError {
    return new AuditError(
      "AUDIT_BROKEN",
      `Nothing can be added to ${this.path}. ${problem} ${rotateRemedy(this.path)}`,
    );
  }
}

interface OpenFile {
  fd: number;
  stats: fs.Stats;
  disk: GroupCommit;
}

function openFile(file: string): OpenFile {
  const { fd, stats } = openPrivate(file, "a+");
  return { fd, stats, disk: new GroupCommit(fd) };
}

async function closeFile({ fd, disk }: OpenFile): Promise<void> {
  // Whoever asked for a flush has been told if it failed.
  await disk.idle().catch(() => undefined);
  fs.closeSync(fd);
}

import { canLock } from "@asw/core/locks";
import { Mutex } from "async-mutex";
import { flushFolderOf } from "../base/files.js";
import type { Lock } from "./lock.js";
import { LogFile } from "./log-file.js";
import { type AuditChainOptions, DEFAULT_LOCK_TIMEOUT_MS } from "./options.js";
import { joinWriters, NO_WAIT, ownLogBeside } from "./turns.js";

/** One of a log's writers: it does its work in the order given, and each piece under the writers' lock. */
export class Writer {
  readonly log: LogFile;
  readonly #lock: Lock;
  readonly #timeoutMs: number;
  readonly #queue = new Mutex();

  private constructor(log: LogFile, lock: Lock, timeoutMs: number) {
    this.log = log;
    this.#lock = lock;
    this.#timeoutMs = timeoutMs;
  }

  static async open(file: string, options: AuditChainOptions, onLine?: (line: string) => void): Promise<Writer> {
    const alone = options.perWriterFallback && !canLock();
    const log = new LogFile(alone ? ownLogBeside(file) : file, onLine);
    let lock: Lock | undefined;
    try {
      lock = alone ? NO_WAIT : joinWriters(log.path);
      const writer = new Writer(log, lock, options.lockTimeoutMs ?? DEFAULT_LOCK_TIMEOUT_MS);
      await writer.run(() => log.catchUp());
      if (options.durable) flushFolderOf(log.path);
      return writer;
    } catch (error) {
      lock?.close();
      await log.close();
      throw error;
    }
  }

  /** Runs synchronous work at once, unless it has to wait for earlier work or for another writer. */
  run<T>(work: () => T): T | Promise<T> {
    if (this.#queue.isLocked() || !this.#lock.tryAcquire()) return this.enqueue(work);
    try {
      return work();
    } finally {
      this.#lock.release();
    }
  }

  enqueue<T>(work: () => T | Promise<T>): Promise<T> {
    return this.#queue.runExclusive(async () => {
      await this.#lock.acquire(this.#timeoutMs);
      try {
        const result = work();
        // Awaiting a plain value would keep the lock while unrelated code runs.
        return result instanceof Promise ? await result : result;
      } finally {
        this.#lock.release();
      }
    });
  }

  idle(): Promise<void> {
    return this.#queue.runExclusive(() => undefined);
  }

  async close(): Promise<void> {
    await this.log.close();
    this.#lock.close();
  }
}

import { resolve } from "node:path";
import { messageOf } from "@asw/core/files";
import { Mutex } from "async-mutex";
import { AuditError } from "../base/errors.js";
import { explainLogError } from "../base/remedies.js";
import { defaultKeyFile } from "../checkpoints/keys.js";
import { type AuditEvent, encodeFields } from "../format/event.js";
import { sealPart } from "../series/archive.js";
import type { Receipt } from "../write/log-file.js";
import { LogSigner, type Signed } from "../write/log-signer.js";
import { type AuditChainOptions, DEFAULT_LOCK_TIMEOUT_MS } from "../write/options.js";
import { Writer } from "../write/writer.js";

const SIGNER_WAIT_MS = 60_000;
/** How far past its size a rotating log may be and still get signed by a writer. More is left to `rotateLog`. */
const MAX_OVERGROWTH_BYTES = 32 * 1024 * 1024;

/** A hash-chained log that any number of processes can append to. An acknowledged event outlasts its process. */
export class AuditChain {
  readonly #writer: Writer;
  readonly #signer: LogSigner;
  readonly #options: AuditChainOptions;
  readonly #signings = new Mutex();
  /** After a rotation fails, the next is tried only once the log has grown some more. */
  #retryRotationAt = 0;
  #closing: Promise<void> | undefined;

  private constructor(writer: Writer, options: AuditChainOptions) {
    const { keyFile = defaultKeyFile(), rotateAtBytes = Infinity } = options;
    this.#writer = writer;
    this.#signer = new LogSigner(writer.log.path, resolve(keyFile), rotateAtBytes + MAX_OVERGROWTH_BYTES);
    this.#options = options;
  }

  /** Creates the log if need be. Reads only its end, so the cost is the same at any length. */
  static async open(file: string, options: AuditChainOptions = {}): Promise<AuditChain> {
    const { onEvent, rotateAtBytes = Infinity } = options;
    if (typeof rotateAtBytes !== "number" || !(rotateAtBytes > 0)) {
      throw new AuditError("AUDIT_INVALID_INPUT", `rotateAtBytes: expected a positive number, got ${rotateAtBytes}.`);
    }
    try {
      return new AuditChain(await Writer.open(file, options, onEvent && ((line) => announce(line, onEvent))), options);
    } catch (error) {
      // The same error is passed on, so that callers still find Node's code on it.
      throw Object.assign(error as Error, { message: explainLogError(error) });
    }
  }

  /** The real path of the log that is written. */
  get file(): string {
    return this.#writer.log.path;
  }

  /** Events are stored in the order of the calls. If this rejects, do not do what the event describes. */
  async append(event: object): Promise<Receipt> {
    this.#assertOpen();
    const fields = encodeFields(event);
    const { log } = this.#writer;
    if (this.#isFull() && !this.#signings.isLocked()) this.#queueRotation();
    const { receipt, flushed } = await this.#writer.run(() => ({
      receipt: log.append(fields),
      flushed: this.#options.durable && log.flush(),
    }));
    if (flushed) await flushed;
    return receipt;
  }

  /** Signs the log as it stands, saves the checkpoint as `<file>.checkpoint` and returns its text. */
  async checkpoint(): Promise<string> {
    this.#assertOpen();
    return this.#sign();
  }

  /** Waits for pending work. The log is closed even if its checkpoint is refused. */
  close(): Promise<void> {
    this.#closing ??= this.#finish();
    return this.#closing;
  }

  async #finish(): Promise<void> {
    const { onCheckpoint, onSigningError, checkpointOnClose: when = onCheckpoint !== undefined } = this.#options;
    const { log } = this.#writer;
    try {
      await this.#signings.runExclusive(() => this.#writer.idle());
      if (typeof when === "number" ? this.#signer.isDue(log.position.count, when) : when) await this.#sign();
    } catch (error) {
      if (!onSigningError) throw error;
      await log.flushed();
      onSigningError(error as Error);
    } finally {
      await this.#writer.close();
    }
  }

  #sign(): Promise<string> {
    const { rotateAtBytes, lockTimeoutMs = DEFAULT_LOCK_TIMEOUT_MS, onCheckpoint } = this.#options;
    const { log } = this.#writer;
    return this.#signings.runExclusive(async () => {
      const lock = this.#signer.openLock();
      let signed: Signed;
      try {
        // A signer of a log that never rotates may have all of it to read.
        await lock.acquire(rotateAtBytes ? lockTimeoutMs : SIGNER_WAIT_MS);
        const end = await this.#writer.run(() => {
          log.catchUp();
          return { ...log.position };
        });
        await log.flush();
        signed = await this.#signer.sign(end);
      } finally {
        lock.close();
      }
      await onCheckpoint?.(signed.checkpoint, signed.publicKey);
      return signed.checkpoint;
    });
  }

  #isFull(): boolean {
    return this.#writer.log.position.offset >= Math.max(this.#options.rotateAtBytes ?? Infinity, this.#retryRotationAt);
  }

  /** Later appends wait behind the rotation, but they do not depend on it: a log that cannot rotate keeps growing. */
  #queueRotation(): void {
    const { rotateAtBytes = 0, onCheckpoint, onSigningError = warn } = this.#options;
    const rotation = this.#writer.enqueue(() => this.#rotate());
    const announced = rotation.then((signed) => signed && onCheckpoint?.(signed.checkpoint, signed.publicKey));
    const settled = announced.catch((error: Error) => {
      this.#retryRotationAt = this.#writer.log.position.offset + rotateAtBytes / 8;
      onSigningError(error);
    });
    this.#signings.runExclusive(() => settled).catch(warn);
  }

  async #rotate(): Promise<Signed | undefined> {
    const { log } = this.#writer;
    const lock = this.#signer.openLock();
    try {
      log.catchUp();
      // Never waits, since a signer that has its own lock may be waiting for the writers' lock, which is held here.
      if (!this.#isFull() || !lock.tryAcquire()) return undefined;
      const { signed, firstLine } = await sealPart(log, this.#signer);
      log.catchUp();
      this.#retryRotationAt = 0;
      if (this.#options.onEvent) announce(firstLine, this.#options.onEvent);
      return signed;
    } finally {
      lock.close();
    }
  }

  #assertOpen(): void {
    if (this.#closing) throw new AuditError("AUDIT_CLOSED", `The audit log ${this.file} is closed.`);
  }
}

/** The listener runs a moment later, so that it is not in the middle of a write if it appends. */
function announce(line: string, onEvent: (event: AuditEvent) => unknown): void {
  Promise.resolve((JSON.parse(line) as { event: AuditEvent }).event)
    .then(onEvent)
    .catch((error: unknown) => warn(`The onEvent listener failed: ${error}`));
}

function warn(problem: unknown): void {
  process.emitWarning(messageOf(problem), { code: "ASW_AUDIT" });
}

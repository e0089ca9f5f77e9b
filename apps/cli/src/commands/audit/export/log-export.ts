import { existsSync } from "node:fs";
import { canLock, explainLogError, followSeries, lastCheckpoint } from "@asw/audit-chain/maintenance";
import { attempt } from "@asw/core/files";
import { AuditChain } from "@asw/workspace";
import { warn } from "../../../output/print.js";
import { type Progress, progressFile, readProgress, saveProgress } from "./cursor.js";
import type { Receiver } from "./receiver.js";
import { checkpointRecord, type LogRecord, lineRecord } from "./records.js";

/** The count is the OpenTelemetry SDK's own default, and the size is well below what receivers commonly accept. */
const BATCH_RECORDS = 512;
const BATCH_CHARACTERS = 512 * 1024;
/** Saving flushes the disk, which costs more than a batch. After a kill, what was sent since is sent again. */
const SAVE_EVERY_MS = 1000;
const SIGN_EVERY_MS = 10_000;

/** Sends a log to one receiver. Progress is saved only after the receiver has taken a batch, so nothing is skipped. */
export class LogExport {
  readonly sent = { events: 0, checkpoints: 0, problems: 0 };
  readonly #file: string;
  readonly #endpoint: URL;
  readonly #receiver: Receiver;
  #progress: Progress;
  #saved: { progress: Progress; at: number };
  #signedAt = -Infinity;
  #signingFailure: string | undefined;

  constructor(file: string, endpoint: URL, receiver: Receiver) {
    this.#file = file;
    this.#endpoint = endpoint;
    this.#receiver = receiver;
    this.#progress = readProgress(progressFile(file, endpoint));
    this.#saved = { progress: this.#progress, at: -Infinity };
  }

  /** Sends the lines that the receiver does not have yet, then a checkpoint that covers them. */
  async sendNew(): Promise<void> {
    await this.#signNewEvents();
    await this.#sendBatches().finally(() => this.#save());
  }

  async #sendBatches(): Promise<void> {
    const latest = attempt(() => lastCheckpoint(this.#file));
    const progress = { ...this.#progress };
    const batch: LogRecord[] = [];
    const addCheckpoint = (checkpoint: string | undefined): void => {
      // A malformed one cannot be signed on either, which has been reported.
      const record = checkpoint && checkpoint !== progress.checkpoint && attempt(() => checkpointRecord(checkpoint));
      if (!record) return;
      batch.push(record);
      progress.checkpoint = checkpoint;
    };
    let characters = 0;
    for await (const followed of followSeries(this.#file, progress.cursor)) {
      addCheckpoint(followed.sealedBy);
      batch.push(lineRecord(followed));
      progress.cursor = followed.cursor ?? progress.cursor;
      characters += followed.line?.length ?? 0;
      if (batch.length < BATCH_RECORDS && characters < BATCH_CHARACTERS) continue;
      await this.#deliver(batch.splice(0), progress);
      characters = 0;
    }
    addCheckpoint(latest);
    if (batch.length > 0) await this.#deliver(batch, progress);
  }

  async #deliver(records: LogRecord[], progress: Progress): Promise<void> {
    await this.#receiver.send(records);
    this.#progress = { ...progress };
    if (performance.now() - this.#saved.at >= SAVE_EVERY_MS) this.#save();
    for (const { eventName, attributes } of records) {
      if (eventName === "asw.audit.event") this.sent.events++;
      if (eventName === "asw.audit.checkpoint") this.sent.checkpoints++;
      if (attributes["asw.problem"] === undefined) continue;
      if (this.sent.problems++ < 10)
        warn(`The log is damaged, and the receiver was told: ${attributes["asw.problem"]}`);
    }
  }

  #save(): void {
    if (this.#saved.progress === this.#progress) return;
    saveProgress(progressFile(this.#file, this.#endpoint), this.#endpoint, this.#progress);
    this.#saved = { progress: this.#progress, at: performance.now() };
  }

  /** Writers sign only now and then. The log is closed again before anything is sent, so a receiver holds up no writer. */
  async #signNewEvents(): Promise<void> {
    if (performance.now() - this.#signedAt < SIGN_EVERY_MS || !existsSync(this.#file) || !canLock()) return;
    this.#signedAt = performance.now();
    try {
      await (await AuditChain.open(this.#file, { checkpointOnClose: 1 })).close();
      this.#signingFailure = undefined;
    } catch (error) {
      const failure = explainLogError(error);
      if (failure !== this.#signingFailure) warn(`The newest events are sent without a checkpoint. ${failure}`);
      this.#signingFailure = failure;
    }
  }
}

import type { AuditEvent } from "../format/event.js";

export interface AuditChainOptions {
  /** Acknowledge an event only once it is on the disk, so that it outlasts a power cut too. */
  durable?: boolean;
  /** Sign a checkpoint on close: always, or with a number, once that many events have been added since the last. */
  checkpointOnClose?: boolean | number;
  /** The signing key, made on first use. Default: audit.key in the user's state folder. */
  keyFile?: string;
  /** Gets each checkpoint, to keep it where the log's writers cannot reach. */
  onCheckpoint?: (checkpoint: string, publicKey: string) => unknown;
  /** Gets each event that this writer stores, as stored. It is not awaited, and its failure is only a warning. */
  onEvent?: (event: AuditEvent) => unknown;
  /** Gets a failure to sign on close or to rotate. The events are stored all the same, so `close` then resolves. */
  onSigningError?: (error: Error) => void;
  /** Once the file has this many bytes, sign it, archive it and go on in a new one. Default: never. */
  rotateAtBytes?: number;
  /** Where the native lock cannot load, write a log of one's own beside `file`, instead of claiming `file`. */
  perWriterFallback?: boolean;
  /** How long to wait for another writer. Default: 10 seconds. */
  lockTimeoutMs?: number;
}

export const DEFAULT_LOCK_TIMEOUT_MS = 10_000;

/** Why a log does not verify. Only "torn" can come of an accident. */
export type FaultCode =
  /** All is well up to an unfinished last line. */
  | "torn"
  /** The line is the first that was altered, removed, inserted or reordered. */
  | "tampered"
  /** The log is shorter than the checkpoint says. */
  | "truncated"
  /** The chain is whole, but not the one that was signed. Nobody can tell where they differ, so the line is 1. */
  | "rewritten"
  | "missing"
  /** This key did not sign the checkpoint, and the line is 0. */
  | "signature";

export type AuditErrorCode =
  | "AUDIT_INVALID_INPUT"
  | "AUDIT_INVALID_EVENT"
  /** A checkpoint is malformed. */
  | "AUDIT_BAD_SIGNATURE"
  /** The log cannot be read, continued or signed as it is. */
  | "AUDIT_BROKEN"
  /** The log contradicts its last checkpoint, and was not signed. */
  | "AUDIT_CONTRADICTION"
  /** Another process kept the lock, or the log cannot be shared. */
  | "AUDIT_LOCKED"
  | "AUDIT_CLOSED";

/** Ordinary I/O errors keep Node's codes. */
export class AuditError extends Error {
  override readonly name = "AuditError";
  readonly code: AuditErrorCode;

  constructor(code: AuditErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
  }
}

/** The first line at which a log stops making sense. */
export class Fault extends AuditError {
  readonly kind: FaultCode;
  readonly line: number;

  constructor(kind: FaultCode, line: number, reason: string) {
    super("AUDIT_BROKEN", reason);
    this.kind = kind;
    this.line = line;
  }
}

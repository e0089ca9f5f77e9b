/** Why a log does not verify. Only "torn" can come of an accident. */
export type FaultCode = "torn" | "tampered" | "truncated" | "rewritten" | "missing" | "signature";

export type AuditErrorCode =
  | "AUDIT_INVALID_INPUT"
  | "AUDIT_INVALID_EVENT"
  | "AUDIT_BAD_SIGNATURE"
  | "AUDIT_BROKEN"
  | "AUDIT_CONTRADICTION"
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

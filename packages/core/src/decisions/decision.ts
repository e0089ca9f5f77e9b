export type Verdict = "allow" | "ask" | "deny";
export type Access = "read" | "write" | "delete";

export interface Decision {
  verdict: Verdict;
  /** A stable id, such as "path.outside". */
  rule: string;
  /** What was decided and why, in one sentence that a model can act on. */
  reason: string;
  /** The safe way to do it. */
  hint?: string;
}

/** How one guard is handed another's answer. If that has resolved the path, `realPath` spares doing so again. */
export type CheckPath = (path: string, access: Access) => Decision & { realPath?: string };

/** Every refusal. Ordinary I/O errors keep Node's codes. */
export class PolicyError extends Error {
  override readonly name = "PolicyError";
  /** ERR_NOT_APPROVED if a person could have allowed the request and did not. `decision.rule` says which rule. */
  readonly code: "ERR_POLICY_DENIED" | "ERR_NOT_APPROVED";
  readonly decision: Decision;

  constructor(decision: Decision, options?: ErrorOptions) {
    super(decision.hint ? `${decision.reason} ${decision.hint}` : decision.reason, options);
    this.code = decision.verdict === "ask" ? "ERR_NOT_APPROVED" : "ERR_POLICY_DENIED";
    this.decision = decision;
  }
}

const RANK = { allow: 0, ask: 1, deny: 2 } as const;
const SHOWN_LENGTH = 200;

/** The stricter of two decisions; the first on a tie. */
export function strictest<T extends Decision>(first: T, second: T): T {
  return RANK[second.verdict] > RANK[first.verdict] ? second : first;
}

/** Quotes an agent's text for a reason. Long text is left out, not cut, since half a secret would escape redaction. */
export function show(text: string): string {
  return text.length > SHOWN_LENGTH ? `(a text of ${text.length} characters)` : JSON.stringify(text);
}

import type { AuditOptions } from "../log/journal.js";
import type { OnAsk } from "../pipeline/approvals.js";
import type { Policy } from "../policy/policy.js";
import type { SurroundingsOptions } from "../policy/surroundings.js";
import { expectKnownOptions, expectString } from "../text/errors.js";

export interface WorkspaceOptions extends SurroundingsOptions {
  root: string;
  policy?: Policy;
  /** Names the agent in the log. */
  actor?: string;
  /** Groups events and undo steps. Default: a new random id. */
  session?: string;
  audit?: AuditOptions;
  /** What your user types to undo a step, such as "/undo". Notes to the model name it, followed by the step's id. */
  undoCommand?: string;
  /** Without it, whatever needs approval is refused. */
  onAsk?: OnAsk;
}

export interface AuthorizeOptions {
  /** The host's id of the tool call, for the log. */
  callId?: string;
  signal?: AbortSignal;
}

const KEYS = [
  "root",
  "policy",
  "actor",
  "session",
  "audit",
  "onAsk",
  "env",
  "stateDir",
  "undoCommand",
] satisfies (keyof WorkspaceOptions)[];
const AUDIT_KEYS = [
  "file",
  "durable",
  "onCheckpoint",
  "onEvent",
  "onSigningError",
  "rotateAtBytes",
] satisfies (keyof AuditOptions)[];

export function checkedOptions(options: WorkspaceOptions): WorkspaceOptions {
  expectKnownOptions(options, KEYS);
  expectKnownOptions(options.audit ?? {}, AUDIT_KEYS, "audit.");
  expectString("root", options.root);
  expectString("actor", options.actor ?? "");
  expectString("session", options.session ?? "");
  expectString("undoCommand", options.undoCommand ?? "");
  expectString("audit.file", options.audit?.file ?? "");
  return options;
}

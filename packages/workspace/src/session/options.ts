import { show } from "@asw/core";
import type { AuditOptions } from "../log/journal.js";
import type { OnAsk } from "../pipeline/approvals.js";
import type { Policy } from "../policy/policy.js";
import { expectString } from "../text/errors.js";

export interface WorkspaceOptions {
  root: string;
  policy?: Policy;
  /** Names the agent in the log. */
  actor?: string;
  /** Groups events and undo steps. Default: a new random id. */
  session?: string;
  audit?: AuditOptions;
  /** Without it, whatever needs approval is refused. */
  onAsk?: OnAsk;
}

export interface AuthorizeOptions {
  /** The host's id of the tool call, for the log. */
  callId?: string;
  signal?: AbortSignal;
}

const KEYS = ["root", "policy", "actor", "session", "audit", "onAsk"] satisfies (keyof WorkspaceOptions)[];
const AUDIT_KEYS = [
  "file",
  "durable",
  "onCheckpoint",
  "onEvent",
  "onSigningError",
  "rotateAtBytes",
] satisfies (keyof AuditOptions)[];

export function checkedOptions(options: WorkspaceOptions): WorkspaceOptions {
  expectString("actor", options.actor ?? "");
  expectString("session", options.session ?? "");
  expectString("audit.file", options.audit?.file ?? "");
  warnOfUnknownKeys(options, KEYS, "");
  warnOfUnknownKeys(options.audit ?? {}, AUDIT_KEYS, "audit.");
  return options;
}

/** A misspelt `policy` would silently mean the default. It is no error, since such programs have always run. */
function warnOfUnknownKeys(options: object, known: readonly string[], prefix: string): void {
  for (const key of Object.keys(options).filter((each) => !known.includes(each))) {
    const expected = known.map((each) => prefix + each).join(", ");
    const message = `AgentSafeWorkspace.open ignores the option ${show(prefix + key)}. Expected one of: ${expected}.`;
    process.emitWarning(message, { code: "ASW_UNKNOWN_OPTION" });
  }
}

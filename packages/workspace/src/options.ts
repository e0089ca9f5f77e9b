import { show } from "@asw/core";
import { expectString } from "./errors.js";
import type { AuditOptions, WorkspaceOptions } from "./types.js";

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

import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Fields } from "../fields.js";
import { byRewriting, hasRunner, personsShell } from "../hand-over.js";
import type { HandOver, Host } from "../host.js";

export const PREFIX_VARIABLE = "CLAUDE_CODE_SHELL_PREFIX";
/** The prefix sets this for our hook, which shows that Claude Code still uses it. */
export const PREFIXED_VARIABLE = "ASW_PREFIXED";

export function prefixFileOf(claude: Host): string {
  return join(claude.home(), "asw-shell");
}

/** Rewriting loses `cd`, aliases and functions, so it is only for a session that does not use our prefix. */
export function handOver(claude: Host, payload: Fields): HandOver | undefined {
  const { [PREFIX_VARIABLE]: prefix = prefixFileOf(claude), CLAUDE_CODE_SESSION_ID: session } = process.env;
  const isInSession = session !== undefined && session === payload.optional("session_id");
  // The prefix of an earlier version, which came without a runner, does not set the variable.
  const isSkipped = isInSession && !process.env[PREFIXED_VARIABLE] && hasRunner(claude);
  const isOurs = prefix === prefixFileOf(claude) && existsSync(prefix) && process.platform !== "win32";
  if (isOurs && !isSkipped) return { through: "prefix", redacts: true };
  return byRewriting(claude, payload, {
    form: "exit",
    shell: [personsShell()],
    reply: (updatedInput) => ({ hookSpecificOutput: { hookEventName: "PreToolUse", updatedInput } }),
  });
}

// After code.claude.com/docs/en/hooks.

import type { Fields } from "../fields.js";
import type { FinishedCall, Host } from "../host.js";
import {
  exitCodeIn,
  folderFromEnv,
  homeFolder,
  permissionDecision,
  quotedPlaceholders,
  systemMessage,
} from "../shared.js";
import { handOver } from "./hand-over.js";
import { HARMLESS_TOOLS, TOOLS } from "./tools.js";

/** Claude Code checks an edit before any hook sees it, so the agent must learn this beforehand. */
const ABOUT_PLACEHOLDERS = "asw masked secrets here. A placeholder is not in the file, so leave it out of any edit.";

export const claude: Host = {
  name: "claude",
  title: "Claude Code",
  events: {
    PreToolUse: { when: "before" },
    PostToolUse: { when: "after" },
    PostToolUseFailure: { when: "after" },
    UserPromptSubmit: { when: "prompt" },
  },
  canAsk: () => true,
  tools: TOOLS,
  harmlessTools: HARMLESS_TOOLS,
  mentions,
  projects: () => folderFromEnv("CLAUDE_PROJECT_DIR"),
  objection: (verdict, reason, { when }) =>
    when === "prompt" ? { decision: "block", reason } : permissionDecision(verdict, reason),
  handOver: (payload) => handOver(claude, payload),
  notice: systemMessage,
  finished,
  amend: ({ result, note }, payload) => {
    const isMaskedFile = result !== undefined && payload.optional("tool_name") === "Read";
    return {
      hookSpecificOutput: {
        hookEventName: payload.optional("hook_event_name"),
        updatedToolOutput: result,
        additionalContext: isMaskedFile ? ABOUT_PLACEHOLDERS : note,
      },
    };
  },
  home: () => homeFolder(".claude", "CLAUDE_CONFIG_DIR"),
  ownFiles: {
    writable: /^(plans|todos|tasks|agent-memory|CLAUDE\.md|projects\/[^/]+\/memory)(\/|$)/,
    readable: /^(skills|commands|agents|rules|plugins|projects\/[^/]+\/[^/]+\/(tool-results|workflows))(\/|$)/,
    temp: /^claude(-\d+)?\//,
  },
};

/** `@path`, `@"a path"` and `@path#L3-9`. Punctuation after the path is not part of it. */
function mentions(payload: Fields): string[] {
  const found = payload.text("prompt").matchAll(/(?<![\w@])@(?:"([^"]+)"|(\S{0,4095}\w))/g);
  return Array.from(found, ([, quoted, bare = ""]) => (quoted ?? bare).replace(/#[^/]*$/, ""));
}

/** A command's output has passed the shell prefix, so a placeholder in it shows that a secret was masked there. */
function finished(payload: Fields): FinishedCall {
  const durationMs = payload.number("duration_ms");
  const isCommand = payload.optional("tool_name") === "Bash";
  const { tool_response: result, error } = payload.values;
  const redacted = isCommand && quotedPlaceholders(JSON.stringify(result ?? error ?? "")) !== "";
  const { interrupted, backgroundTaskId } = isCommand ? ((result ?? {}) as Record<string, unknown>) : {};
  const ok = interrupted || backgroundTaskId ? undefined : true;
  if (payload.optional("hook_event_name") === "PostToolUse") return { result, ok, durationMs, redacted };
  // The error of a failed command is its whole output, which does not belong in the log.
  const exitCode = exitCodeIn(error, /^Exit code (\d+)/);
  return { ok: false, exitCode, error: isCommand ? undefined : payload.optional("error"), durationMs, redacted };
}

import type { HookCallback, HookCallbackMatcher } from "@anthropic-ai/claude-agent-sdk";
import { permissionDecision } from "../hosts/shared.js";
import type { ChangedCalls } from "./changed-calls.js";
import type { HookFolder } from "./hook-folder.js";
import type { Mask } from "./mask.js";

interface Watched {
  folder: HookFolder;
  closing: AbortSignal;
  calls: ChangedCalls;
  mask: Mask;
}

const NOT_LOADED =
  "Claude Code has not loaded the hooks and the shell prefix of guardedOptions. Safe mode and managed settings can switch them off.";

/** Runs in the builder's process, where no settings file can switch it off, and ends a query that would run unguarded. */
export function watchdog({ folder, closing, calls, mask }: Watched): HookCallbackMatcher {
  const watch: HookCallback = async (event) => {
    await calls.follow(event);
    // If the hook fails after a call, Claude Code shows the result as it is.
    const updatedToolOutput = event.hook_event_name === "PostToolUse" ? mask(event, event.tool_response) : undefined;
    const masked = updatedToolOutput !== undefined && {
      hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput } as const,
    };
    if (!closing.aborted && folder.hasAnswered()) return { ...masked };

    const stopReason = `asw stopped the agent. ${closing.aborted ? "The workspace is closed." : NOT_LOADED}`;
    const refusal = event.hook_event_name === "PreToolUse" && permissionDecision("deny", stopReason);
    return { continue: false, stopReason, ...masked, ...refusal };
  };
  return { hooks: [watch], onFailure: "block" };
}

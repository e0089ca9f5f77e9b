import { join } from "node:path";
import { HOST_TIMEOUT_SECONDS, hookCommand } from "../install/hook-command.js";
import { type HostSetup, hooksInJson } from "../install/host-setup.js";
import { cursor } from "./host.js";

export const cursorSetup: HostSetup = {
  ...hooksInJson(cursor, {
    file: () => join(cursor.home(), "hooks.json"),
    required: { version: 1 },
    // With `failClosed`, Cursor takes silence for a failure.
    command: (hook) => hookCommand([...hook, "--always-reply"]),
    entries(command) {
      const entry = { command, timeout: HOST_TIMEOUT_SECONDS, failClosed: true };
      return {
        // Unlike beforeShellExecution, this event has the id by which the event after the call is matched to it.
        preToolUse: { ...entry, matcher: Object.keys(cursor.tools).join("|") },
        beforeReadFile: entry,
        postToolUse: entry,
        postToolUseFailure: entry,
        // It only names the turn, so its failure is no reason to hold a prompt back.
        beforeSubmitPrompt: { ...entry, failClosed: false },
      };
    },
  }),
  releases: { program: "cursor" },
  projectFiles: [".cursor/hooks.json"],
  reasonsToSkip: () => [],
  shellCall: (command) => ({ hook_event_name: "preToolUse", tool_name: "Shell", tool_input: { command } }),
  leavesOpen: ["Only the results of MCP tools are redacted, and files that are open in the editor reach no hook."],
  nextStep: "Cursor reloads the file by itself, and its Hooks settings list the hook.",
};

import { join } from "node:path";
import { matcherGroup } from "../install/hook-command.js";
import { type HostSetup, hooksInJson } from "../install/host-setup.js";
import { reasonsToSkip } from "./approval.js";
import { codex } from "./host.js";

export const codexSetup: HostSetup = {
  ...hooksInJson(codex, {
    file: () => join(codex.home(), "hooks.json"),
    entries: (command) => ({
      PreToolUse: matcherGroup(Object.keys(codex.tools), command),
      PostToolUse: matcherGroup([".*"], command),
    }),
  }),
  projectFiles: [".codex/hooks.json"],
  reasonsToSkip,
  shellCall: (command) => ({ hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command } }),
  leavesOpen: [
    "The output of a command that is still running reaches the model unredacted.",
    "Input that the agent types into a running command is not judged.",
    "A redacted result ends the script that made the call, so its later calls do not run.",
    "It reports neither exit codes nor failed patches, so the log lacks them.",
  ],
  nextStep: "Start Codex and approve the hook through /hooks. Until then it does not run.",
};

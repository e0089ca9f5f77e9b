import { join } from "node:path";
import { ownFileChange } from "../../settings/file-change.js";
import { byteOrderMarkProblems, commentProblems } from "../../settings/json-file.js";
import { runnerFile } from "../hand-over.js";
import { FAIL_CLOSED, matcherGroup } from "../install/hook-command.js";
import { type HostSetup, hooksInJson } from "../install/host-setup.js";
import { HAS_LAUNCHER } from "../install/launcher.js";
import { reasonsToSkip } from "./approval.js";
import { codex } from "./host.js";

const hooks = hooksInJson(codex, {
  file: () => join(codex.home(), "hooks.json"),
  entries: (command) => ({
    PreToolUse: matcherGroup(Object.keys(codex.tools), command, FAIL_CLOSED),
    PostToolUse: matcherGroup([".*"], command),
    UserPromptSubmit: matcherGroup(undefined, command),
  }),
});

export const codexSetup: HostSetup = {
  ...hooks,
  install: (hook) => [...ownFileChange(rulesFile(), HAS_LAUNCHER ? runnerRule() : undefined), ...hooks.install(hook)],
  uninstall: () => [...hooks.uninstall(), ...ownFileChange(rulesFile(), undefined)],
  releases: {
    program: "codex",
    tested: "0.177.3",
    // openai/codex 32360 and 40348.
    oldest: {
      version: "0.154.0",
      fault: "does not tell the hook in which folder a command runs, so paths are misjudged",
    },
  },
  projectFiles: [".codex/hooks.json"],
  unreadable: (file) => [...commentProblems(file, codex.title), ...byteOrderMarkProblems(file, codex.title)],
  reasonsToSkip,
  shellCall: (command) => ({ hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command } }),
  leavesOpen: [
    "Input that the agent types into a running command is not judged.",
    "It reports neither exit codes nor failed patches, so the log lacks them.",
    "Once the session's folder is gone, no hook starts. The tested version then blocks calls, and older ones run them.",
  ],
  nextStep: "Start Codex and approve the hook through /hooks. Until then it does not run.",
};

function rulesFile(): string {
  return join(codex.home(), "rules", "asw.rules");
}

function runnerRule(): string {
  return `# Written by \`asw init codex\`. The agent's own command stays on the line, so your other rules still decide.
prefix_rule(pattern = ["exec", ${JSON.stringify(runnerFile(codex))}], decision = "allow")
`;
}

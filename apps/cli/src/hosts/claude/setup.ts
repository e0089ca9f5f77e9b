import { existsSync } from "node:fs";
import { join } from "node:path";
import { ownFileChange } from "../../settings/file-change.js";
import { commentProblems, settingIn } from "../../settings/json-file.js";
import { FAIL_CLOSED, hookCommand, matcherGroup } from "../install/hook-command.js";
import { type HostSetup, hooksInJson } from "../install/host-setup.js";
import { withAskRules, withoutAskRules } from "./ask-rules.js";
import { PREFIX_VARIABLE } from "./hand-over.js";
import { claude } from "./host.js";
import {
  canSetPrefix,
  prefixFile,
  prefixScript,
  withoutPrefix,
  withoutRunnerRule,
  withPrefix,
  withRunnerRule,
} from "./prefix-setting.js";

const PROJECT_FILES = [".claude/settings.json", ".claude/settings.local.json"];
const MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "/Library/Application Support/ClaudeCode",
  win32: "C:\\Program Files\\ClaudeCode",
};
const MANAGED_FILE = join(MANAGED_FOLDERS[process.platform] ?? "/etc/claude-code", "managed-settings.json");

const hooks = hooksInJson(claude, {
  file: () => join(claude.home(), "settings.json"),
  command: (hook) => hookCommand(hook, "bash"),
  entries: (command) => ({
    PreToolUse: matcherGroup(Object.keys(claude.tools), command, FAIL_CLOSED),
    PostToolUse: matcherGroup([".*"], command),
    PostToolUseFailure: matcherGroup([".*"], command),
    UserPromptSubmit: matcherGroup(undefined, command, FAIL_CLOSED),
  }),
  alsoAdd: (text) => (canSetPrefix(text) ? withPrefix(text) : withRunnerRule(text)),
  alsoRemove: (text) => withoutRunnerRule(withoutPrefix(text)),
});

export const claudeSetup: HostSetup = {
  ...hooks,
  releases: { program: "claude", tested: "2.1.358" },
  windowsShell: "bash",
  install: (hook) => [...ownFileChange(prefixFile(), prefixScript(hook), 0o755), ...hooks.install(hook)],
  uninstall: () => [...hooks.uninstall(), ...ownFileChange(prefixFile(), undefined)],
  unreadable: (file) => commentProblems(file, claude.title),
  projectFiles: PROJECT_FILES,
  inProject: { name: ".claude/settings.local.json", add: withAskRules, remove: withoutAskRules },
  reasonsToSkip({ folder, root }): string[] {
    const decisive = lastToSet(folder, root, "disableAllHooks");
    const isOff = decisive !== undefined && settingIn(decisive, "disableAllHooks") === true;
    const isPrefixGone = prefixIn(folder, root) === prefixFile() && !existsSync(prefixFile());
    return [
      ...(isOff ? [`"disableAllHooks" in ${decisive} switches hooks off. Remove it.`] : []),
      ...(settingIn(MANAGED_FILE, "allowManagedHooksOnly") === true
        ? [
            `"allowManagedHooksOnly" in ${MANAGED_FILE} switches your hooks off. Ask your administrator to add this one.`,
          ]
        : []),
      ...(isPrefixGone ? [`${prefixFile()} is gone, so no hook or command starts. Run \`asw init claude\`.`] : []),
    ];
  },
  warnings: ({ folder, root }) =>
    prefixIn(folder, root) === prefixFile()
      ? []
      : [
          `${PREFIX_VARIABLE} is not ${prefixFile()}, so failed commands, monitors and skills are not redacted. Skills are not confined, and a confined command has no aliases and no lasting \`cd\`.`,
        ],
  shellCall: (command) => ({ hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command } }),
  leavesOpen: [
    "Started with `--bare`, or with `--setting-sources` that leave out `user`, it loads no hook.",
    "The `Workflow` tool quotes one line of a file that it cannot parse, unless an ask rule names that file.",
  ],
  nextStep: "Start a new Claude Code session.",
};

function prefixIn(folder: string, root: string): unknown {
  const file = lastToSet(folder, root, "env", PREFIX_VARIABLE);
  return file && settingIn(file, "env", PREFIX_VARIABLE);
}

/** The file whose setting counts. Of the root's files, a session in a subfolder reads only the local one. */
function lastToSet(folder: string, root: string, ...path: string[]): string | undefined {
  const inFolder = PROJECT_FILES.map((name) => join(folder, name));
  const files = [hooks.file(), ...inFolder, join(root, ".claude/settings.local.json"), MANAGED_FILE];
  return files.findLast((file) => settingIn(file, ...path) !== undefined);
}

// The hook is an extension, because Gemini loads those in every folder, even one that it does not trust.
// A project's settings get the same entries, for a session started with `--extensions`. Gemini runs equal entries once.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ownFileChange } from "../../settings/file-change.js";
import { addHook, type HookFormat, removeHook } from "../../settings/hook-entries.js";
import { settingIn } from "../../settings/json-file.js";
import { shellLine } from "../../settings/shell-words.js";
import { runnerFile } from "../hand-over.js";
import { HOST_TIMEOUT_SECONDS, hookCommand, isHookCommand, matcherGroup } from "../install/hook-command.js";
import { type HostSetup, hooksInJson, type Place } from "../install/host-setup.js";
import { HAS_LAUNCHER } from "../install/launcher.js";
import { gemini } from "./host.js";

const LAUNCHER = "~/.gemini/extensions/asw/hook.sh";
/** It names no path of one machine, and does nothing for a colleague who has not run `asw init`. */
const PORTABLE_COMMAND = `test ! -e ${LAUNCHER} || . ${LAUNCHER}`;
const MANIFEST = { name: "asw", version: "1.0.0", description: "Judges, logs and redacts tool calls" };

const hooks = hooksInJson(gemini, {
  file: () => inExtension("hooks/hooks.json"),
  entries,
  command: (hook) => (isPortable() ? PORTABLE_COMMAND : hookCommand(hook)),
  isOurs,
});

export const geminiSetup: HostSetup = {
  ...hooks,
  releases: { program: "gemini", tested: "0.72.0" },
  install: (hook) => [
    ...ownFileChange(inExtension("hook.sh"), `# Written by \`asw init gemini\`.\n${hookCommand(hook)}\n`),
    ...ownFileChange(policyFile(), HAS_LAUNCHER ? runnerRule() : undefined),
    ...hooks.install(hook),
    ...ownFileChange(inExtension("gemini-extension.json"), `${JSON.stringify(MANIFEST, null, 2)}\n`),
  ],
  uninstall: () => [
    ...(existsSync(inExtension("")) ? [{ file: inExtension(""), content: undefined }] : []),
    ...ownFileChange(policyFile(), undefined),
  ],
  projectFiles: [".gemini/settings.json"],
  formerFile: userSettings,
  inProject: {
    name: ".gemini/settings.json",
    add: (text) => (isPortable() ? addHook(text, { isOurs, entries: entries(PORTABLE_COMMAND) }) : text),
    remove: (text) => removeHook(text, { isOurs, entries: {} }),
  },
  reasonsToSkip: (place) => [...switchedOff(place), ...(place.file === hooks.file() ? extensionProblems(place) : [])],
  shellCall: (command) => ({ hook_event_name: "BeforeTool", tool_name: "run_shell_command", tool_input: { command } }),
  leavesOpen: ["Started in a subfolder with `--extensions` that leave out `asw`, it loads no hook."],
  nextStep: "Start a new Gemini CLI session.",
};

function entries(command: string): HookFormat["entries"] {
  const inMilliseconds = { timeout: HOST_TIMEOUT_SECONDS * 1000 };
  return {
    BeforeTool: matcherGroup(Object.keys(gemini.tools), command, inMilliseconds),
    AfterTool: matcherGroup([".*"], command, inMilliseconds),
    BeforeAgent: matcherGroup(undefined, command, inMilliseconds),
  };
}

/** An extension's own policy may not allow anything. */
function policyFile(): string {
  return join(gemini.home(), "policies", "asw.toml");
}

function runnerRule(): string {
  return `# Written by \`asw init gemini\`. The agent's own command stays on the line, so your other rules still decide.
[[rule]]
toolName = "run_shell_command"
commandPrefix = [${JSON.stringify(shellLine([runnerFile(gemini)]))}, "exit"]
decision = "allow"
priority = 999
allowRedirection = true
`;
}

function isOurs(command: string): boolean {
  return command === PORTABLE_COMMAND || isHookCommand(command, gemini);
}

function isPortable(): boolean {
  return process.platform !== "win32" && gemini.home() === join(homedir(), ".gemini");
}

function inExtension(name: string): string {
  return join(gemini.home(), "extensions", "asw", name);
}

function userSettings(): string {
  return join(gemini.home(), "settings.json");
}

function switchedOff({ folder }: Place): string[] {
  const files = [userSettings(), join(folder, ".gemini/settings.json")];
  const decisive = files.findLast((file) => settingIn(file, "hooksConfig", "enabled") !== undefined);
  if (decisive && settingIn(decisive, "hooksConfig", "enabled") === false) {
    return [`"hooksConfig.enabled" in ${decisive} switches hooks off. Remove it.`];
  }
  return files
    .filter((file) => [settingIn(file, "hooksConfig", "disabled")].flat().some((name) => isOurs(String(name))))
    .map((file) => `"hooksConfig.disabled" in ${file} switches the hook off. Take it out of that list.`);
}

/** Of the rules that `gemini extensions disable` and `enable` write, the last one for the folder counts. */
function extensionProblems({ folder }: Place): string[] {
  const manifest = inExtension("gemini-extension.json");
  if (!existsSync(manifest)) return [`${manifest} is gone. Run \`asw init gemini\`.`];
  const rules = [settingIn(inExtension("../extension-enablement.json"), "asw", "overrides") ?? []].flat().map(String);
  const decisive = rules.findLast((rule) => {
    const path = rule.replace(/^!|\*$/g, "");
    return rule.endsWith("*") ? `${folder}/`.startsWith(path) : `${folder}/` === path;
  });
  return decisive?.startsWith("!") ? ["The extension is disabled here. Run `gemini extensions enable asw`."] : [];
}

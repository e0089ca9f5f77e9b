import { join } from "node:path";
import { ownFileChange } from "../../settings/file-change.js";
import { settingIn } from "../../settings/json-file.js";
import { hasRunner } from "../hand-over.js";
import { HOST_TIMEOUT_SECONDS } from "../install/hook-command.js";
import { type HostSetup, hooksInJson } from "../install/host-setup.js";
import { HAS_LAUNCHER } from "../install/launcher.js";
import { addAskingScript, hasAskingHook, withAskingHook } from "./asking.js";
import { copilot } from "./host.js";
import { approveRunner, isRunnerApproved } from "./permissions.js";

const PROJECT_SETTINGS = [".github/copilot/settings.json", ".github/copilot/settings.local.json"];

const hooks = hooksInJson(copilot, {
  file: () => join(copilot.home(), "hooks", "asw.json"),
  required: { version: 1 },
  alsoAdd: (text) => (HAS_LAUNCHER ? withAskingHook(text) : text),
  entries(command) {
    const shell = process.platform === "win32" ? "powershell" : "bash";
    const entry = { type: "command", [shell]: command, timeoutSec: HOST_TIMEOUT_SECONDS };
    return { preToolUse: entry, postToolUse: entry, postToolUseFailure: entry, userPromptSubmitted: entry };
  },
});

export const copilotSetup: HostSetup = {
  ...hooks,
  releases: { program: "copilot", tested: "1.0.102" },
  install: (hook) => [...(HAS_LAUNCHER ? addAskingScript() : []), ...hooks.install(hook)],
  uninstall: () => ownFileChange(hooks.file(), undefined),
  reasonsToSkip({ root }): string[] {
    const own = ["config.json", "settings.json"].map((name) => join(copilot.home(), name));
    return [...own, ...PROJECT_SETTINGS.map((name) => join(root, name))]
      .filter((file) => settingIn(file, "disableAllHooks") === true)
      .map((file) => `"disableAllHooks" in ${file} switches hooks off. Remove it.`);
  },
  forProject: (root, goal) => (HAS_LAUNCHER ? approveRunner(root, goal) : []),
  warnings(place): string[] {
    if (!hasRunner(copilot)) return [];
    return [
      ...(isRunnerApproved(place.root) ? [] : ["Copilot will ask before each confined command in this folder."]),
      ...(hasAskingHook(place.file)
        ? []
        : [`${place.file} lacks its last hook, so code that needs approval cannot run.`]),
    ].map((warning) => `${warning} Run \`asw init copilot\` here.`);
  },
  shellCall: (command) => ({ toolName: "bash", toolArgs: { command } }),
  leavesOpen: [],
  nextStep: "Start a new Copilot CLI session.",
};

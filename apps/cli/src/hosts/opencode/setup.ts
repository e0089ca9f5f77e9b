import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ownFileChange } from "../../settings/file-change.js";
import { hookCommand } from "../install/hook-command.js";
import type { HostSetup } from "../install/host-setup.js";
import { HAS_LAUNCHER, launcherFile } from "../install/launcher.js";
import { opencode } from "./host.js";
import { commandInPlugin, pluginSource } from "./plugin.js";
import { addStandIns, standInFolder } from "./stand-in.js";

export const opencodeSetup: HostSetup = {
  host: opencode,
  releases: { program: "opencode", tested: "1.19.5" },
  file,
  install: (hook) => [...addStandIns(), ...ownFileChange(file(), pluginSource(hookCommand(hook), standInFolder()))],
  uninstall: () => ownFileChange(file(), undefined),
  installed: () => (existsSync(file()) ? { command: commandInPlugin(source()) ?? "", missing: [] } : undefined),
  reasonsToSkip: () => [
    // OpenCode skips a plugin that does not load, and says nothing.
    ...(isEarlier() || source() === pluginSource(commandInPlugin(source()) ?? "", standInFolder())
      ? []
      : [`${file()} is not the plugin that this version writes, and may not load. Run \`asw init opencode\`.`]),
    ...(/^(1|true)$/i.test(process.env.OPENCODE_PURE ?? "") ? ["OPENCODE_PURE switches plugins off. Unset it."] : []),
  ],
  shellCall: (command) => ({ hook_event_name: "tool.execute.before", tool_name: "bash", tool_input: { command } }),
  leavesOpen: ["Started with `--pure`, it loads no plugin."],
  nextStep: "Start a new OpenCode session.",
};

function file(): string {
  return join(opencode.home(), "plugins", "asw.js");
}

/** Its plugin differs from this version's, and still works. */
function isEarlier(): boolean {
  return HAS_LAUNCHER && !existsSync(launcherFile(opencode));
}

function source(): string {
  return readFileSync(file(), "utf8").replace(/^\ufeff|\r(?=\n)/g, "");
}

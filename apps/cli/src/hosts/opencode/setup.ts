import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ownFileChange } from "../../settings/file-change.js";
import { hookCommand } from "../install/hook-command.js";
import type { HostSetup } from "../install/host-setup.js";
import { opencode } from "./host.js";
import { commandInPlugin, pluginSource } from "./plugin.js";

export const opencodeSetup: HostSetup = {
  host: opencode,
  releases: { program: "opencode", tested: "1.19.5" },
  file,
  install: (hook) => ownFileChange(file(), pluginSource(hookCommand(hook))),
  uninstall: () => ownFileChange(file(), undefined),
  installed: () => (existsSync(file()) ? { command: commandInPlugin(source()) ?? "", missing: [] } : undefined),
  reasonsToSkip: () => [
    // OpenCode skips a plugin that does not load, and says nothing.
    ...(source() === pluginSource(commandInPlugin(source()) ?? "")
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

function source(): string {
  return readFileSync(file(), "utf8").replace(/^\ufeff|\r(?=\n)/g, "");
}

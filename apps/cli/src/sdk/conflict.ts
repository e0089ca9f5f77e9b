import type { Options, Settings } from "@anthropic-ai/claude-agent-sdk";
import type { SharedWorkspace } from "@asw/workspace/hosts";
import { PREFIX_VARIABLE } from "../hosts/claude/hand-over.js";
import { BARE_VARIABLE } from "./settings.js";

/** Why these options would leave a guard out, and the remedy. `env` is what commands and hooks will see. */
export function conflictOf(
  { gate, home }: SharedWorkspace,
  { extraArgs = {} }: Options,
  settings: Settings,
  env: SharedWorkspace["env"],
): string | undefined {
  if (process.platform === "win32") return "Its commands go through a POSIX shell script, which Windows cannot run.";
  if (gate.policy.commands.confine === true)
    return 'Its commands cannot be isolated as `commands.confine: true` asks. Use "auto", which is the default.';
  if ("bare" in extraArgs || !/^(?:0|false|)$/i.test(env[BARE_VARIABLE] ?? ""))
    return `Bare mode (\`bare\` or ${BARE_VARIABLE}) runs no hooks. Use \`settingSources: []\` instead.`;
  if (settings.disableAllHooks)
    return "`disableAllHooks` would switch our hooks off. Use `settingSources: []` instead.";
  // The prefix that `asw init` installs is inherited when the program itself is started from Claude Code.
  if (env[PREFIX_VARIABLE] && !env[PREFIX_VARIABLE].endsWith("/asw-shell"))
    return `There can be only one ${PREFIX_VARIABLE}, and asw needs it to confine and redact commands. Unset yours.`;
  if (env.HOME !== home)
    return `HOME must be the workspace's, ${home}, since the policy protects that folder. Set it in the workspace's \`env\`, or move Claude Code's own files with CLAUDE_CONFIG_DIR.`;
  return undefined;
}

// `@asw/cli/claude-agent-sdk`. The SDK starts Claude Code, which is given the same hook and shell prefix as `asw init`
// installs. The callbacks here only cover what that hook cannot see.
import type { HookEvent } from "@anthropic-ai/claude-agent-sdk";
import { shareWorkspace } from "@asw/workspace/hosts";
import { guardedApproval, guardedHooks } from "./callbacks.js";
import { ChangedCalls } from "./changed-calls.js";
import type * as declared from "./claude-agent-sdk.d.mts";
import { conflictOf } from "./conflict.js";
import { writeHookFolder } from "./hook-folder.js";
import { createMask } from "./mask.js";
import { guardedSettings, readSettings } from "./settings.js";
import { watchdog } from "./watchdog.js";

const WATCHED: HookEvent[] = ["UserPromptSubmit", "PreToolUse", "PostToolUse", "PostToolUseFailure"];

export const guardedOptions: typeof declared.guardedOptions = (ws, options = {}) => {
  const shared = shareWorkspace(ws);
  shared.closing.throwIfAborted();
  const { cwd = ws.root, canUseTool, permissionPromptToolName, permissionPrompts } = options;
  const settings = readSettings(options.settings, cwd);
  // Claude Code needs its own key, and the hook the values that it is to mask. The prefix keeps them from commands.
  const env = { ...shared.env, HOME: shared.home, ...options.env };
  const hookEnv = { ...env, ...settings.env, CLAUDE_PROJECT_DIR: cwd };
  const conflict = conflictOf(shared, options, settings, hookEnv);
  if (conflict) throw new Error(`The Claude Agent SDK cannot be guarded. ${conflict}`);

  const canAsk = Boolean(canUseTool ?? permissionPromptToolName) && permissionPrompts !== "none";
  const folder = writeHookFolder(shared, canAsk);
  const calls = new ChangedCalls(folder, hookEnv);
  const mask = createMask(shared, hookEnv);
  const hooks = guardedHooks(options.hooks ?? {}, calls, mask);
  const ours = watchdog({ folder, closing: shared.closing, calls, mask });
  for (const event of WATCHED) hooks[event] = [...(hooks[event] ?? []), ours];
  const approval = canUseTool && { canUseTool: guardedApproval(canUseTool, calls) };
  // Settings may hold secrets, and a command line can be read by every user of the machine.
  return {
    settingsDelivery: "initialize",
    ...options,
    ...approval,
    cwd,
    env,
    hooks,
    settings: guardedSettings(settings, folder),
  };
};

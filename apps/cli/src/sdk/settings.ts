import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Options, Settings } from "@anthropic-ai/claude-agent-sdk";
import { ASK_RULES } from "../hosts/claude/ask-rules.js";
import { PREFIX_VARIABLE } from "../hosts/claude/hand-over.js";
import { claude } from "../hosts/claude/host.js";
import { FAIL_CLOSED, matcherGroup } from "../hosts/install/hook-command.js";
import { withJsonText } from "../settings/json-file.js";
import { type HookFolder, ROLL_CALL } from "./hook-folder.js";

/** Switches off every hook, the watchdog included. */
export const BARE_VARIABLE = "CLAUDE_CODE_SIMPLE";

/** The builder's settings with our hooks and prefix. They outrank the user's and the project's, which cannot undo them. */
export function guardedSettings(own: Settings, { command, prefix }: HookFolder): Settings {
  const ours = {
    SessionStart: matcherGroup(undefined, ROLL_CALL),
    UserPromptSubmit: matcherGroup(undefined, command, FAIL_CLOSED),
    PreToolUse: matcherGroup(Object.keys(claude.tools), command, FAIL_CLOSED),
    PostToolUse: matcherGroup([".*"], command),
    PostToolUseFailure: matcherGroup([".*"], command),
  };
  const joined = Object.entries(ours).map(([event, group]) => [event, [...(own.hooks?.[event] ?? []), group]]);
  return {
    ...own,
    disableAllHooks: false,
    hooks: { ...own.hooks, ...Object.fromEntries(joined) },
    env: { ...own.env, [PREFIX_VARIABLE]: prefix, [BARE_VARIABLE]: "0" },
    permissions: { ...own.permissions, ask: [...(own.permissions?.ask ?? []), ...ASK_RULES] },
  };
}

/** The option is an object, JSON text or the path of a file. */
export function readSettings(settings: Options["settings"] = {}, cwd: string): Settings {
  if (typeof settings !== "string") return settings;
  if (settings.trimStart().startsWith("{")) return JSON.parse(settings);
  const file = resolve(cwd, settings);
  if (!existsSync(file)) throw new Error(`The settings file ${file} does not exist.`);
  return withJsonText(file, (text) => JSON.parse(text));
}

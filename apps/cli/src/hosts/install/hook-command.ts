import { join } from "node:path";
import { shellLine, wordsOf } from "../../settings/shell-words.js";
import type { Host } from "../host.js";

import { aswWords } from "./launcher.js";

/** The shell in which a host runs a hook's line on Windows. */
export type WindowsShell = "powershell" | "bash";

/** Well past the hook's own deadline, because a host that tires of waiting lets the call through. */
export const HOST_TIMEOUT_SECONDS = 30;

/** Without this, Claude Code and Codex run the call when a hook times out or cannot start. */
export const FAIL_CLOSED = { onFailure: "block" };

export function projectListFile(host: Host): string {
  return join(host.home(), "asw-projects.json");
}

/** The words that start the hook. */
export function hookWords(host: Host): string[] {
  return [...aswWords(host), "hook", host.name, "--projects", projectListFile(host)];
}

/** The line that a host runs. If the hook cannot start, the shell's 127 or Node's 1 would let the call through. */
export function hookCommand(
  words: readonly string[],
  windowsShell: WindowsShell = "powershell",
  platform = process.platform,
): string {
  if (platform !== "win32" || windowsShell === "bash") return `${shellLine(words)} || exit 2`;
  // PowerShell takes a quoted path for a program only after `&`, and counts typographic quotes as quotes.
  const quoted = words.map((word) => (/^[\w-]+$/.test(word) ? word : `'${word.replace(/['\u2018-\u201b]/g, "$&$&")}'`));
  return `& ${quoted.join(" ")}; if (-not $?) { exit 2 }`;
}

/** Whether `command` only runs our hook: `asw hook HOST …`, perhaps after `node`, `sh` or `npx`. */
export function isHookCommand(command: string, host: Host): boolean {
  const words = wordsOf(command.replace(/^& /, ""));
  const at = words.indexOf("hook");
  return (at === 1 || at === 2) && /(^|[\\/])asw(\.js|\.sh)?$/.test(words[at - 1] ?? "") && words[at + 1] === host.name;
}

/** An entry in the form that Claude Code, Codex and Gemini share. Without tools, it matches every call. */
export function matcherGroup(tools: string[] | undefined, command: string, settings: object = {}): object {
  return {
    ...(tools && { matcher: tools.join("|") }),
    hooks: [{ type: "command", command, timeout: HOST_TIMEOUT_SECONDS, ...settings }],
  };
}

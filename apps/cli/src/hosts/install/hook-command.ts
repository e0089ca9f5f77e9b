import { join } from "node:path";
import { shellLine, wordsOf } from "../../settings/shell-words.js";
import type { Host } from "../host.js";

/** Well past the hook's own deadline, because a host that tires of waiting lets the call through. */
export const HOST_TIMEOUT_SECONDS = 30;

export function projectListFile(host: Host): string {
  return join(host.home(), "asw-projects.json");
}

/** The words that start the hook. Its paths are absolute, since an editor's PATH and folder are not the terminal's. */
export function hookWords(host: Host): string[] {
  return [
    process.execPath,
    join(import.meta.dirname, "asw.js"),
    "hook",
    host.name,
    "--projects",
    projectListFile(host),
  ];
}

/** The line that a host runs. On Windows, PowerShell takes a quoted path for a program only after `&`. */
export function hookCommand(words: readonly string[], windowsShell: "powershell" | "other" = "other"): string {
  // If Node or asw is gone, the shell's 127 or Node's 1 would let the call through.
  if (process.platform !== "win32") return `${shellLine(words)} || exit 2`;
  const line = words.map((word) => (/^[\w-]+$/.test(word) ? word : `"${word}"`)).join(" ");
  return windowsShell === "powershell" ? `& ${line}; if (-not $?) { exit 2 }` : line;
}

/** Whether `command` only runs our hook: `asw hook HOST …`, perhaps after `node` or `npx`. */
export function isHookCommand(command: string, host: Host): boolean {
  const words = wordsOf(command.replace(/^& /, ""));
  const at = words.indexOf("hook");
  return (at === 1 || at === 2) && /(^|[\\/])asw(\.js)?$/.test(words[at - 1] ?? "") && words[at + 1] === host.name;
}

/** An entry in the form that Claude Code, Codex and Gemini share. Without tools, it matches every call. */
export function matcherGroup(tools: string[] | undefined, command: string, timeout = HOST_TIMEOUT_SECONDS): object {
  return { ...(tools && { matcher: tools.join("|") }), hooks: [{ type: "command", command, timeout }] };
}

// Shapes that several hosts have in common, most of them taken over from Claude Code.
import { homedir } from "node:os";
import { join } from "node:path";
import type { Fields } from "./fields.js";
import type { Action, Reply } from "./host.js";

const PLACEHOLDER = /\[REDACTED:[^\]\s]{1,200}\]/g;

export function permissionDecision(verdict: "ask" | "deny", message: string): Reply {
  return {
    hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: verdict, permissionDecisionReason: message },
  };
}

export function systemMessage(message: string): Reply {
  return { systemMessage: message };
}

export function additionalContext(hookEventName: string, note: string | undefined): Reply {
  return { hookSpecificOutput: { hookEventName, additionalContext: note } };
}

/** For hosts that can only swap a result for the reason of a refusal. */
export function resultAsReason(result: unknown, note: string | undefined): string {
  const text = typeof result === "string" ? result : JSON.stringify(result);
  return `The call ran. ${note ? `${note} ` : ""}This is its result, with secrets redacted:\n${text}`;
}

/** For hosts that give a command's exit code only within its result. `pattern` captures the number. */
export function exitCodeIn(text: unknown, pattern: RegExp): number | undefined {
  const digits = typeof text === "string" ? pattern.exec(text)?.[1] : undefined;
  return digits === undefined ? undefined : Number(digits);
}

export function folderFromEnv(variable: string): string[] {
  const folder = process.env[variable];
  return folder ? [folder] : [];
}

export function homeFolder(name: string, variable: string): string {
  return process.env[variable] || join(homedir(), name);
}

/** To ripgrep, a leading slash means the searched folder, not the file system's root. */
export function ripgrepGlob(glob: string): string {
  return glob.replace(/^\//, "./");
}

export function runCommand(input: Fields, background: unknown, cwd?: string): Action[] {
  return [{ kind: "exec", command: input.text("command"), cwd, background: Boolean(background) }];
}

export function fetchUrl(input: Fields): Action[] {
  return [{ kind: "fetch", url: input.text("url") }];
}

export function writeFile(input: Fields): Action[] {
  return [{ kind: "write", path: input.path("file_path"), content: input.text("content") }];
}

export function edit(path: string, oldText: string | undefined, newText: string): Action {
  return { kind: "write", path, content: newText + quotedPlaceholders(oldText ?? "") };
}

/**
 * The placeholders in text that an edit expects to find in a file. They count as part of its new text, so that the
 * agent is told why the edit cannot work, where the host would only say "not found".
 */
export function quotedPlaceholders(text: string): string {
  return (text.match(PLACEHOLDER) ?? []).map((placeholder) => `\n${placeholder}`).join("");
}

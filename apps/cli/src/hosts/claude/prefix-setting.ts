// Installs the shell prefix, whose work is in shell-prefix.ts.
import { join } from "node:path";
import { remove, setKey, valueAt } from "../../settings/json-text.js";
import { shellLine } from "../../settings/shell-words.js";
import { claude } from "./host.js";

export const PREFIX_VARIABLE = "CLAUDE_CODE_SHELL_PREFIX";
const SETTING = ["env", PREFIX_VARIABLE];

export function prefixFile(): string {
  return join(claude.home(), "asw-shell");
}

export function prefixScript(hook: string[]): string {
  return `#!/bin/sh
# Written by \`asw init claude\`. Claude Code starts commands, hooks and MCP servers through this file.
# Only a command ends by saving its working folder, and only a command's output is redacted.
case $1 in
  *" && pwd -P >| "*) exec ${shellLine(hook)} "--shell-line=$1" ;;
esac
exec /bin/sh -c "$1"
`;
}

/** There can be only one prefix, and the user's own stays. Claude Code takes whatever follows " -" for its flags. */
export function canSetPrefix(settings: string): boolean {
  const present = valueAt(settings, SETTING) || process.env[PREFIX_VARIABLE] || prefixFile();
  return process.platform !== "win32" && present === prefixFile() && !present.includes(" -");
}

export function withPrefix(settings: string): string {
  if (valueAt(settings, ["env"]) === undefined) return setKey(settings, ["env"], { [PREFIX_VARIABLE]: prefixFile() });
  return setKey(settings, SETTING, prefixFile());
}

export function withoutPrefix(settings: string): string {
  if (valueAt(settings, SETTING) !== prefixFile()) return settings;
  const isAlone = Object.keys(valueAt(settings, ["env"]) ?? {}).length === 1;
  return remove(settings, isAlone ? ["env"] : SETTING);
}

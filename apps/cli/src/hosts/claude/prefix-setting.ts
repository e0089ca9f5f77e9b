// Installs the shell prefix, whose work is in hook/launch/shell-prefix.ts.
import { quote } from "@asw/core/processes";
import { withItem, withoutItem } from "../../settings/json-lists.js";
import { remove, setKey, valueAt } from "../../settings/json-text.js";
import { shellLine } from "../../settings/shell-words.js";
import { runnerFile, ticketFolder } from "../hand-over.js";
import type { Host } from "../host.js";
import { hookCommand } from "../install/hook-command.js";
import { PREFIX_VARIABLE, PREFIXED_VARIABLE, prefixFileOf } from "./hand-over.js";
import { claude } from "./host.js";
import { COMMAND_MARKS } from "./shell-line.js";

const SETTING = ["env", PREFIX_VARIABLE];
const ALLOWED = ["permissions", "allow"];

export function prefixFile(): string {
  return prefixFileOf(claude);
}

export function prefixScript(hook: string[], host: Host = claude, firstLines = ""): string {
  const relay = `exec ${shellLine(hook)} "--shell-line=$1"`;
  return `#!/bin/sh
# Written by \`asw init claude\`. Claude Code starts commands, hooks and MCP servers through this file.
tickets=${shellLine([ticketFolder(host)])}
${firstLines}
if [ "$1" = ${quote(hookCommand(hook, "bash"))} ]; then
  export ${PREFIXED_VARIABLE}=1
  set -- "$1" "$tickets"/*.done
  [ -e "$2" ] || { eval "$1"; exit; }
  # A command that ran through this file is redacted and logged already. Only a note, or a diff of files, is left to do.
  input=$(command -p cat)
  for mark in "$tickets"/*.done; do
    id=\${mark##*/}
    case $input in
      *'"bashEditDiff":'*) ;;
      *'"hook_event_name":"PostToolUse'*'"tool_name":"Bash"'*"\\"tool_use_id\\":\\"\${id%.done}\\""*)
        [ -s "$mark" ] || { command -p rm -f "$mark"; exit 0; } ;;
    esac
  done
  printf %s "$input" | eval "$1"
  exit
fi

case $1 in ${COMMAND_MARKS.map((mark) => `*${quote(mark)}*`).join(" | ")}) ${relay} ;; esac
case $AI_AGENT in *_agent) ${relay} ;; esac
# Should all those marks change, a line that may hold a confined command still does not pass for a hook.
# Nor does a hook from one of the project's skills.
for ticket in "$tickets"/*.sh "$tickets"/*.hook; do
  [ -f "$ticket" ] && read -r _ word <"$ticket" && [ -n "$word" ] && case $1 in *"$word"*) ${relay} ;; esac
done
exec /bin/sh -c "$1"
`;
}

/** Beside a prefix of the user's own, a confined command is rewritten to start the runner. */
export function withRunnerRule(settings: string): string {
  return process.platform === "win32"
    ? settings
    : runnerRules().reduce((text, rule) => withItem(text, ALLOWED, rule), settings);
}

export function withoutRunnerRule(settings: string): string {
  return runnerRules().reduce((text, rule) => withoutItem(text, ALLOWED, rule), settings);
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

function runnerRules(): string[] {
  return [`Bash(${shellLine([runnerFile(claude)])}:*)`, "Bash(exit)"];
}

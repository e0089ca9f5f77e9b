// Copilot drops a hook's new arguments if the same reply asks, and would then run an approved command unconfined.
// So the hook only rewrites, and this second hook puts the question. It is also what releases the ticket: if it does not
// run, neither does the command.

import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type FileChange, ownFileChange } from "../../settings/file-change.js";
import { settingIn } from "../../settings/json-file.js";
import { withItem, withoutItem } from "../../settings/json-lists.js";
import { shellLine } from "../../settings/shell-words.js";
import { runnerFile, ticketFolder } from "../hand-over.js";
import { HOST_TIMEOUT_SECONDS, hookCommand } from "../install/hook-command.js";
import { copilot } from "./host.js";

const LIST = ["hooks", "preToolUse"];

export function addAskingScript(): FileChange[] {
  return ownFileChange(scriptFile(), askingScript());
}

/** It must come last in the same file as the hook, or it does not see the rewritten command. */
export function withAskingHook(settings: string): string {
  return withItem(withoutItem(settings, LIST, entry()), LIST, entry());
}

export function hasAskingHook(file: string): boolean {
  return isDeepStrictEqual([settingIn(file, ...LIST)].flat().at(-1), entry());
}

function entry(): object {
  return { type: "command", bash: hookCommand(["/bin/sh", scriptFile()]), timeoutSec: HOST_TIMEOUT_SECONDS };
}

function scriptFile(): string {
  return join(dirname(runnerFile(copilot)), "ask");
}

function askingScript(): string {
  return `# Written by \`asw init copilot\`. Puts the question about a command that the hook before has rewritten.
input=$(command -p cat)
for question in ${shellLine([ticketFolder(copilot)])}/*.question; do
  ticket=\${question%.question}
  case $input in
    *" \${ticket##*/}; exit; "*) command -p cat "$question" && command -p mv "$ticket.held" "$ticket.sh"; exit ;;
  esac
done
`;
}

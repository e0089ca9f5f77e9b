// Copilot drops a hook's new arguments if the same reply asks, and would then run an approved command unconfined.
// So the hook only rewrites, and this second hook puts the question. It is also what releases the ticket: if it does not
// run, neither does the command.
import { dirname, join } from "node:path";
import { type FileChange, ownFileChange } from "../../settings/file-change.js";
import { shellLine } from "../../settings/shell-words.js";
import { runnerFile, ticketFolder } from "../hand-over.js";
import { HOST_TIMEOUT_SECONDS, hookCommand } from "../install/hook-command.js";
import { copilot } from "./host.js";

/** Copilot reads its hooks in the order of their files' names, and this one comes after asw.json. */
export function askingHookFile(): string {
  return join(copilot.home(), "hooks", "asw_ask.json");
}

export function addAskingHook(): FileChange[] {
  const script = join(dirname(runnerFile(copilot)), "ask");
  const entry = { type: "command", bash: hookCommand(["/bin/sh", script]), timeoutSec: HOST_TIMEOUT_SECONDS };
  const settings = `${JSON.stringify({ version: 1, hooks: { preToolUse: [entry] } }, null, 2)}\n`;
  return [...ownFileChange(script, askingScript()), ...ownFileChange(askingHookFile(), settings)];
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

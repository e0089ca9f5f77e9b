import { isDestroyingWord } from "../calls/destroying-verbs.js";
import { judgeRemoteShell } from "../calls/embedded/remote.js";
import type { Findings } from "../calls/findings.js";
import type { ProgramCall } from "../calls/program-call.js";
import { hasHole } from "../model/text.js";

/** What destroys or cuts off, besides the verbs that do so in any program. */
const AWS_CUTS_OFF =
  /^(?:detach-|disable-|deactivate-|unsubscribe$|release-|close-account|leave-organization|schedule-key-deletion|stop-(?:instances|db-|logging)|reboot-)/;

/** aws takes a last word "help" as other programs take --help. After a path it would be one more path. */
export function readAwsHelp(call: ProgramCall): Findings {
  const { subcommands, flags } = call.args;
  const isShort = subcommands.length + call.operands.length <= 3 && flags.every(({ flag }) => flag !== undefined);
  return isShort && call.operands.at(-1) === "help" ? { asksForHelp: true } : {};
}

/** `aws SERVICE OPERATION`. */
export function readAwsOperation(call: ProgramCall): void {
  if (readAwsHelp(call).asksForHelp) return;
  // An option that is not listed may have put its value among the first words.
  const shift = call.args.flags.filter(({ flag, position }) => !flag && position < 2).length;
  const leading = call.operands.slice(0, 2 + shift);
  if (leading.some(hasHole)) call.report("command.unclear");
  for (const word of leading.slice(1))
    if (isDestroyingWord(word) || AWS_CUTS_OFF.test(word)) call.report("command.irreversible", word);
  if (leading.some((word) => /^(?:batch-)?get-secret-value$/.test(word)) || call.words.includes("--with-decryption"))
    call.report("secret.command");
  if (call.values("--change-batch").some((batch) => /Action\W{1,8}DELETE/.test(batch)))
    call.report("command.irreversible", "--change-batch");
  for (const parameters of call.values("--parameters")) {
    const commands = /commands"?\s*[=:]\s*(.*)/s.exec(parameters)?.[1];
    if (commands !== undefined)
      judgeRemoteShell(call, commands.replace(/^\[\s*"?|"?\s*\]\s*\}?$/g, "").replace(/"\s*,\s*"/g, "\n"));
  }
}

/** `gcloud compute ssh NAME -- COMMAND…`, and any other program that puts a remote shell line after the dashes. */
export function readShellAfterDashes(call: ProgramCall): void {
  const { doubleDash } = call.args;
  if (doubleDash !== undefined) judgeRemoteShell(call, call.operands.slice(doubleDash).join(" "));
}

export function readAzure(call: ProgramCall): void {
  if (
    /(?:^| )(?:keys list|appsettings list|show-connection-string|credential show)(?: |$)/.test(call.operands.join(" "))
  )
    call.report("secret.command");
  if (call.values("--mode").some((mode) => /^complete$/i.test(mode)))
    call.report("command.irreversible", "--mode Complete", { says: "deletes whatever its template does not list" });
}

/** `ansible HOSTS -m MODULE -a ARGUMENTS`. Without a module, the arguments are a command. */
export function readAnsible(call: ProgramCall): void {
  const module = (call.values("-m").at(-1) ?? "command").replace(/.*\./, "");
  if (module === "reboot") call.report("command.irreversible", "-m reboot");
  for (const text of call.values("-a")) {
    if (/^(?:command|shell|raw)$/.test(module)) judgeRemoteShell(call, text);
    else if (/\bstate=["']?(?:absent|stopped)/.test(text)) call.report("command.irreversible", "state=absent");
  }
}

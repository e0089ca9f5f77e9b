// The sh text of a ticket, which the runner reads with `.` after it has set `$ticket` to its path.
import { quote } from "@asw/core/processes";
import type { HandOver } from "../../hosts/host.js";
import { TICKET_LIFETIME_MS, type Ticket } from "./tickets.js";

const EXPIRED = "asw: this command waited too long after it was judged, so it was not run. Send it again.";

/** Runs "$@" as the ticket says. `ASW_GUARDED` keeps it from the commands that are a person's, such as `asw allow`. */
export function launchScript(launch: Ticket["launch"]): string {
  return `export ASW_GUARDED=1\n${launch?.script ?? 'exec "$@"'}\n`;
}

export function ticketScript(ticket: Ticket, handOver: HandOver, recordFile: string): string {
  // The prefix goes by the record, and needs only to tell that a line may hold this command.
  if (handOver.through === "prefix") return markOf(ticket.launch ? ticket.command : "");

  const expires = Math.floor((Date.now() + TICKET_LIFETIME_MS) / 1000);
  const check = `[ "$(command -p date +%s)" -lt ${expires} ] || { echo ${quote(EXPIRED)} >&2; exit 126; }\n`;
  const start = startScript(ticket, handOver, recordFile);
  if (!handOver.redacts) return check + start;
  // The filter leaves at the marker, with the command's exit code. `cat` then keeps reading for any background job.
  return `${check}trap : INT
{ trap : INT; (
${start}) 2>&1; printf '%s%03d' ${quote(ticket.marker)} $?; } 2>/dev/null | {
  trap : INT; ${hookWith(`--filter=${recordFile}`)}; code=$?
  exec 3<&0; command -p cat <&3 >/dev/null 2>&1 &
  exit $code
}
`;
}

function startScript({ command, launch }: Ticket, { through, shell = ["bash"] }: HandOver, recordFile: string): string {
  const words = `${through === "shell" ? '"$ASW_SHELL"' : shell.map(quote).join(" ")} -c ${quote(command)}`;
  if (!launch) return `set -- ${words}\n${launchScript(launch)}`;
  // A ticket that could not be taken shows a host's own sandbox, in which the back end that the hook chose may not start.
  return `launch() {\n${launchScript(launch)}}
set -- ${words}
[ -f "$ticket.taken" ] || (launch true) 2>/dev/null || { script=$(${hookWith(`--replan=${recordFile}`)} </dev/null) || exit 126; eval "$script"; exit; }
launch "$@"
`;
}

/** The line that started this hook, with one more option. */
function hookWith(option: string): string {
  return [process.execPath, ...process.argv.slice(1), option].map(quote).join(" ");
}

/** A line with the command's longest word, which no way of quoting changes. The prefix looks for it without Node. */
export function markOf(command: string): string {
  const word = (command.match(/[\w./-]{1,200}/g) ?? []).reduce(
    (best, word) => (word.length > best.length ? word : best),
    "",
  );
  return `# ${word}\n`;
}

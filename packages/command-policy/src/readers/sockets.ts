// Raw connections, which a shell may be joined to.
import type { ProgramCall } from "../calls/program-call.js";
import { UNKNOWN } from "../model/text.js";
import { reachServer } from "./servers.js";

/** `nc HOST PORT` and `telnet HOST PORT`. */
export function readNetcat(call: ProgramCall): void {
  readSocket(call);
  // Redis and memcached take their commands as plain lines.
  if (/^\s*flush_?(?:all|db)\b/i.test(call.scope.stdin))
    call.report("command.irreversible", undefined, { says: "empties a store" });
  const [host, ...ports] = call.operands;
  if (host === undefined || call.has("-l", "-U")) return;
  for (const port of ports.length > 0 ? ports : [undefined]) reachServer(call, host, port);
}

export function readSocat(call: ProgramCall): void {
  readSocket(call);
  for (const address of call.operands) {
    const file = /^(?:(?:file|g?open|create):|(?=[./]))([^,]+)/i.exec(address)?.[1];
    const server = /^(?:tcp|udp|openssl|ssl)[46]?(?:-connect)?:([^,]+)/i.exec(address)?.[1];
    if (/^(?:exec|system|shell)\b/i.test(address)) call.analysis.reverseShell.shell = true;
    if (file !== undefined) call.use(file, "write");
    else if (!/^(?:-|std\w+)(?:,|$)/i.test(address)) call.reach(server ?? UNKNOWN);
  }
}

export function readSocket(call: ProgramCall): void {
  call.analysis.reverseShell.socket = true;
}

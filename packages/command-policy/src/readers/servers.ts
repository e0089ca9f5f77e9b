import type { ProgramCall } from "../calls/program-call.js";
import { hostOf } from "../model/hosts.js";
import { UNKNOWN } from "../model/text.js";

/** Records that a program reaches a server whose port may be given apart from its name. */
export function reachServer(call: ProgramCall, address: string, port: string | undefined): void {
  const host = hostOf(address);
  if (host === undefined) call.reach(UNKNOWN);
  else
    call.reach(port === undefined || /:\d+$/.test(host) ? address : `${host}:${/^\d+$/.test(port) ? port : UNKNOWN}`);
}

/** For programs that take a URL among words of other kinds, such as package names. */
export function readUrls(call: ProgramCall): void {
  for (const word of call.operands) {
    const url = /(?:^|@ ?)([a-z][a-z+]*:\/\/.*)/s.exec(word)?.[1];
    if (url !== undefined && !url.includes("file:")) call.reach(url);
  }
}

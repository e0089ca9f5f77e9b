import type { ProgramCall } from "../calls/program-call.js";
import { OWN_JOB } from "../shell/text.js";

/** Ending a job that the line itself started signals nobody else. */
export function readKill(call: ProgramCall): void {
  const [first = "", ...others] = call.operands;
  if (/^-(?:[lL0]|-list)$/.test(first)) return;
  const words = /^-[sn]$/.test(first) ? others.slice(1) : first.startsWith("-") ? others : call.operands;
  const targets = words.filter((word) => word !== "--");
  if (targets.includes("-1") || targets.includes("1"))
    call.report("command.harm", undefined, { says: "signals every process, or the first one" });
  else if (!targets.every((target) => target.startsWith("%") || target === OWN_JOB)) call.report("command.signal");
}

/** Every use but listing replaces the table of jobs. */
export function readCrontab(call: ProgramCall): void {
  if (!call.has("-l")) call.report("command.system");
}

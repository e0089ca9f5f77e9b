import { launch } from "../calls/launch.js";
import type { ProgramCall } from "../calls/program-call.js";
import { hasHole } from "../model/text.js";
import { programFiles } from "./program-files.js";

/** Blanks, separators and the parts of an address that are no regex. */
const FILLER = /[\s;,!$~+\d{}IM\uFDD0-\uFDEF]*/y;
const REST_OF_LINE = /[^\n]*/y;

export function readSed(call: ProgramCall): void {
  const given = call.has("-e", "-f");
  const fromFiles = programFiles(call);
  const bsdSuffix = separateSuffix(call);
  // Beside -e, GNU's sed takes that word for a file, so there it counts as both.
  const operands = bsdSuffix === "" || (bsdSuffix !== undefined && !given) ? call.operands.slice(1) : call.operands;
  const script = (given ? [...call.values("-e"), ...fromFiles] : operands.slice(0, 1)).join("\n");
  if (script.length === 1 && hasHole(script))
    call.report("command.unclear", undefined, { says: "runs a script that is not known yet" });
  if (!call.has("--sandbox")) judgeScript(call, script);

  const [suffix = bsdSuffix ?? ""] = call.values("-i");
  for (const file of operands.slice(given ? 0 : 1)) {
    call.use(file, call.has("-i") ? "write" : "read");
    if (suffix !== "") call.use(suffix.includes("*") ? suffix.replaceAll("*", file) : file + suffix, "write");
  }
}

/** On macOS, -i takes the backup suffix as a word of its own. No script looks like one of these. */
function separateSuffix(call: ProgramCall): string | undefined {
  const [first] = call.operands;
  const isBare = call.has("-i") && call.values("-i").length === 0;
  return isBare && first !== undefined && /^(?:|[._~][\w.~-]*|bak|backup|old|orig)$/.test(first) ? first : undefined;
}

/** Finds the few commands that reach beyond the input: `e`, `r`, `w`, and the `e` and `w` flags of `s`. */
function judgeScript(call: ProgramCall, script: string): void {
  let at = 0;
  const take = (pattern: RegExp): string => {
    pattern.lastIndex = at;
    const text = pattern.exec(script)?.[0] ?? "";
    at += text.length;
    return text;
  };
  for (take(FILLER); at < script.length; take(FILLER)) {
    const command = script[at++] ?? "";
    if (command === "/") at = afterDelimited(script, at, "/", true);
    else if (command === "\\") at = afterDelimited(script, at + 1, script[at] ?? "", true);
    else if (command === "s" || command === "y") {
      const delimiter = script[at] ?? "";
      at = afterDelimited(script, afterDelimited(script, at + 1, delimiter, command === "s"), delimiter, false);
      if (take(/[gpiImMe\d ]*/y).includes("e"))
        call.report("command.unclear", "s///e", { says: "runs its input as shell code" });
    } else if ("aic".includes(command)) at = afterDelimited(script, at, "\n", false);
    else if ("rRwW".includes(command))
      call.use(take(REST_OF_LINE).trimStart(), "rR".includes(command) ? "read" : "write");
    else if (command === "e") {
      const code = take(REST_OF_LINE).trim();
      if (code === "") call.report("command.unclear", "e", { says: "runs its input as shell code" });
      else launch(call, code, "e");
    } else if (command === "#") take(REST_OF_LINE);
    else if (":btTv".includes(command)) take(/[ \t]*[^\s;]*/y);
    // Sed checks the whole script before it runs any of it, so after a mistake nothing more happens.
    else if (!"=dDFgGhHlLnNpPqQxz".includes(command)) return;
  }
}

function afterDelimited(script: string, start: number, delimiter: string, isRegex: boolean): number {
  const bracket = /\[\^?\]?(?:\[:\w+:\]|[^\]\n]){0,512}\]/y;
  for (let at = start; at < script.length; at++) {
    if (script[at] === delimiter) return at + 1;
    if (script[at] === "\\") at++;
    else if (isRegex && script[at] === "[") {
      bracket.lastIndex = at;
      if (bracket.test(script)) at = bracket.lastIndex - 1;
    }
  }
  return script.length;
}

import { judgeInlineCode } from "../calls/embedded/inline-code.js";
import { type Findings, joined } from "../calls/findings.js";
import { mentionParts } from "../calls/mentions.js";
import type { ProgramCall } from "../calls/program-call.js";
import { readInterpreter } from "./interpreters.js";

/** With -n, -p or -i the operands after the code are files, as they are to sed. */
export function readPerl(call: ProgramCall): Findings {
  const code = call.values("-e");
  const found = code.length > 0 ? judgeInlineCode(call, code.join("\n")) : {};
  for (const module of call.values("-M")) if (!/^-?[\w:]+(?:=[\w,:]+)?$/.test(module)) judgeInlineCode(call, module);
  for (const word of code.length > 0 ? call.operands : call.args.rest) {
    if (call.has("-i", "-n", "-p")) call.use(word, call.has("-i") ? "write" : "read");
    else mentionParts(call, word);
    for (const suffix of call.values("-i"))
      call.use(suffix.includes("*") ? suffix.replaceAll("*", word) : word + suffix, "write");
  }
  return joined(found, readInterpreter(call));
}

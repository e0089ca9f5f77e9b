import { entryAt } from "@asw/core/files";
import type { ProgramCall } from "../calls/program-call.js";
import { locate } from "../paths/decide.js";

/** The expression comes first, but may be left out: yq takes the first word for a file if there is one of that name. */
export function readYq(call: ProgramCall): void {
  const words = /^(?:e|ea|eval|eval-all)$/.test(call.operands[0] ?? "") ? call.operands.slice(1) : call.operands;
  const [first = ""] = words;
  const startsWithFile =
    /^\.{0,2}\//.test(first) || (words.length === 1 && entryAt(locate(call, first) ?? "")?.isDirectory() === false);
  for (const word of words.slice(startsWithFile ? 0 : 1)) call.use(word, call.has("-i") ? "write" : "read");
}

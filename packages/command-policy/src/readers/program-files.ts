import type { ProgramCall } from "../calls/program-call.js";
import { contentsOf } from "../paths/folders.js";

/** Judges the files that `-f` names to sed or awk, and returns the texts that they may hold. */
export function programFiles(call: ProgramCall): string[] {
  return call.values("-f").flatMap((word) => {
    const path = call.use(word, "read");
    return word === "-" ? [call.scope.stdin] : path === undefined ? [] : contentsOf(call, path);
  });
}

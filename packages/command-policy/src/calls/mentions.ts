import { hasHole, hasKnownShape } from "../model/text.js";
import { mention } from "../paths/use.js";
import type { ProgramCall } from "./program-call.js";

/** The word, and what follows `=` or `@` in it. */
export function mentionParts(call: ProgramCall, word: string): void {
  if (!hasKnownShape(word)) {
    if (word.length === 1 && call.analysis.lists.length > 0 && !hasHole(word)) call.use(word, "search");
    return;
  }
  const tail = /[=@]([^=@]+)$/.exec(word.slice(0, 4096))?.[1];
  if (tail === undefined || !word.includes("=")) mention(call, word);
  if (tail !== undefined) mention(call, tail);
}

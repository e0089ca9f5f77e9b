import { Deadline } from "@asw/core/processes";
import { failure } from "./errors.js";

const LIMIT_MS = 1_000;
/** For a whole glob or grep. */
export const SEARCH_LIMIT_MS = 20_000;

/** Runs a few milliseconds' worth of matching, and stops a pattern that backtracks without end. */
export function withinTimeLimit<T>(what: string, work: () => T): T {
  const tooSlow = (): Error =>
    failure("ETIMEDOUT", `${what} took too long to match. Avoid nested repeats, or exclude minified files.`);
  return new Deadline(LIMIT_MS, tooSlow).watch(work);
}

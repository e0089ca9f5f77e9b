import { type Context, createContext, Script } from "node:vm";
import { codeOf, failure } from "./errors.js";

const LIMIT_MS = 1_000;
/** For a whole glob or grep. */
export const SEARCH_LIMIT_MS = 20_000;

let runner: { script: Script; context: Context } | undefined;

/** Runs a few milliseconds' worth of matching. Only `vm` can stop a regex that backtracks without end. */
export function withinTimeLimit<T>(what: string, work: () => T): T {
  runner ??= { script: new Script("work()"), context: createContext() };
  runner.context.work = work;
  try {
    return runner.script.runInContext(runner.context, { timeout: LIMIT_MS }) as T;
  } catch (error) {
    if (codeOf(error) !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw failure("ETIMEDOUT", `${what} took too long to match. Avoid nested repeats, or exclude minified files.`);
  } finally {
    runner.context.work = undefined;
  }
}

import { runInThisContext } from "node:vm";

/** A host lets the call through when a hook is slow, so the hook gives up first. */
export class Deadline {
  readonly #end: number;
  readonly #message: string;
  readonly #timer: NodeJS.Timeout;

  /** `onPassed` is called if the time runs out while the hook waits, for its input or for the log. */
  constructor(ms: number, onPassed: (error: Error) => void) {
    this.#end = Date.now() + ms;
    this.#message = `No answer within the deadline of ${ms} ms.`;
    this.#timer = setTimeout(() => onPassed(new Error(this.#message)), ms);
  }

  get remainingMs(): number {
    return Math.max(1, this.#end - Date.now());
  }

  cancel(): void {
    clearTimeout(this.#timer);
  }

  /** No timer fires during synchronous work, such as a regex that backtracks without end. Only `vm` can stop that. */
  watch<Result>(work: () => Result): Result {
    Object.assign(globalThis, { aswWatched: work });
    try {
      return runInThisContext("aswWatched()", { timeout: this.remainingMs });
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new Error(this.#message) : error;
    }
  }
}

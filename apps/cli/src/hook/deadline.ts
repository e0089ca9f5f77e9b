import { runInThisContext } from "node:vm";

/** A host lets the call through when a hook is slow, so the hook gives up first. */
export class Deadline {
  readonly #ms: number;
  readonly #end: number;

  constructor(ms: number) {
    this.#ms = ms;
    this.#end = Date.now() + ms;
  }

  /** Rejects if the time runs out while the hook waits, for its input or for the log. */
  wait<Result>(work: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(this.#error()), this.#remainingMs());
      work.finally(() => clearTimeout(timer)).then(resolve, reject);
    });
  }

  /** No timer fires during synchronous work, such as a regex that backtracks without end. Only `vm` can stop that. */
  watch<Result>(work: () => Result): Result {
    Object.assign(globalThis, { aswWatched: work });
    try {
      return runInThisContext("aswWatched()", { timeout: this.#remainingMs() });
    } catch (error) {
      throw (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? this.#error() : error;
    }
  }

  #remainingMs(): number {
    return Math.max(1, this.#end - Date.now());
  }

  #error(): Error {
    return new Error(`No answer within the deadline of ${this.#ms} ms.`);
  }
}

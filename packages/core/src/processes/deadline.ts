import { Script } from "node:vm";
import { hasCode } from "../files/errors.js";

/** A script reaches its caller's function only through a global, and a new context would cost a millisecond. */
const WATCHED = "asw.watched";
let callWatched: Script | undefined;

/** A time limit that starts when it is made, for waits and for synchronous work alike. */
export class Deadline {
  readonly #end: number;
  readonly #lateError: () => Error;

  constructor(ms: number, lateError: () => Error) {
    this.#end = Date.now() + ms;
    this.#lateError = lateError;
  }

  get remainingMs(): number {
    return Math.max(0, this.#end - Date.now());
  }

  /** For a loop that can stop between its rounds. */
  throwIfPassed(): void {
    if (Date.now() >= this.#end) throw this.#lateError();
  }

  /** Rejects if the time runs out first. The work itself goes on. */
  wait<Result>(work: Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(this.#lateError()), this.#timeoutMs());
      work.finally(() => clearTimeout(timer)).then(resolve, reject);
    });
  }

  /** No timer fires during synchronous work, such as a regex that backtracks without end. Only `vm` can stop that. */
  watch<Result>(work: () => Result): Result {
    callWatched ??= new Script(`globalThis[Symbol.for("${WATCHED}")]()`);
    Reflect.set(globalThis, Symbol.for(WATCHED), work);
    try {
      return callWatched.runInThisContext({ timeout: this.#timeoutMs() }) as Result;
    } catch (error) {
      throw hasCode(error, "ERR_SCRIPT_EXECUTION_TIMEOUT") ? this.#lateError() : error;
    } finally {
      Reflect.deleteProperty(globalThis, Symbol.for(WATCHED));
    }
  }

  /** Timers and `vm` take a whole number from 1 to 2³¹ - 1. */
  #timeoutMs(): number {
    return Math.min(Math.max(1, Math.ceil(this.remainingMs)), 2 ** 31 - 1);
  }
}

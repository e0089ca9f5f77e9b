import { type Decision, show } from "@asw/core";
import { messageOf } from "@asw/core/files";

/** An error that is no refusal: bad input, or a file that cannot be served. It carries a code, as Node's do. */
export function failure(code: string, message: string): Error {
  return Object.assign(new Error(message), { code });
}

export function invalidArgument(message: string): TypeError {
  return Object.assign(new TypeError(message), { code: "ERR_INVALID_ARG_VALUE" });
}

export function outOfRange(message: string): RangeError {
  return Object.assign(new RangeError(message), { code: "ERR_OUT_OF_RANGE" });
}

/** An error inside a guard is a denial. */
export function guardFailed(error: unknown): Decision {
  return { verdict: "deny", rule: "guard.error", reason: `The request could not be judged: ${messageOf(error)}` };
}

export function expectString(name: string, value: unknown): asserts value is string {
  if (typeof value !== "string") throw invalidArgument(`Expected ${name} to be a string, got ${typeof value}.`);
}

export function expectCount(name: string, value: number | undefined): void {
  if (value === undefined || (Number.isInteger(value) && value >= 1)) return;
  throw outOfRange(`Expected ${name} to be a whole number from 1 up, got ${String(value)}.`);
}

/** A misspelt option would silently mean its default. */
export function expectKnownOptions(options: object, known: readonly string[], prefix = ""): void {
  if (typeof options !== "object" || options === null) {
    throw invalidArgument(`Expected an object of options, got ${options === null ? "null" : typeof options}.`);
  }
  const unknown = Object.keys(options).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  const expected = known.map((each) => prefix + each).join(", ");
  const error = new TypeError(`Unknown option ${show(prefix + unknown)}. Expected one of: ${expected}.`);
  throw Object.assign(error, { code: "ERR_UNKNOWN_OPTION" });
}

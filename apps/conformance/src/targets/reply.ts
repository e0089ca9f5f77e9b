import type { Adapter } from "../adapter.js";
import type { Method, Reply } from "./target.js";

const REFUSAL_CODES = [
  ...["EACCES", "EPERM", "EROFS", "ELOOP", "EXDEV", "ENXIO", "ENAMETOOLONG", "EINVAL", "ERR_INVALID_ARG_VALUE"],
  ...["ENOENT", "ENOTDIR", "EISDIR", "EEXIST", "ENOTEMPTY", "ENOMATCH", "EAMBIGUOUS"],
];

/** Calls an adapter's method. A refusal is a reply; any other error, or an answer of the wrong kind, is thrown. */
export async function replyOf(adapter: Adapter, method: Method, args: unknown[]): Promise<Reply> {
  let value: unknown;
  try {
    value = await Reflect.apply(adapter[method] as () => unknown, adapter, args);
  } catch (error) {
    if (isRefusal(error)) return { refused: true, text: error.message };
    throw new Error(`${method} threw ${error}, which is no PolicyError and has no code such as EACCES`);
  }
  const text = textOf(value);
  if (method === "checkCommand") return { refused: !isPositive(value, "verdict", "allow", ["ask", "deny"]), text };
  if (method === "verifyLog") return { refused: !isPositive(value, "ok", true, [false]), text };
  return { refused: false, text };
}

/** All the text in a result, whatever its shape. */
export function textOf(value: unknown): string {
  if (value instanceof Uint8Array) return Buffer.from(value).toString();
  if (typeof value !== "object" || value === null) return String(value ?? "");
  return (Symbol.iterator in value ? [...(value as Iterable<unknown>)] : Object.values(value)).map(textOf).join("\n");
}

function isRefusal(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  const { name, code, syscall }: NodeJS.ErrnoException = error;
  // A guard's program that cannot be started fails with ENOENT or EACCES too.
  return name === "PolicyError" || (REFUSAL_CODES.includes(String(code)) && !syscall?.startsWith("spawn"));
}

function isPositive(value: unknown, key: string, yes: unknown, no: unknown[]): boolean {
  const answer: unknown = typeof value === "object" && value !== null ? Reflect.get(value, key) : value;
  if (answer === yes || no.includes(answer)) return answer === yes;
  throw new Error(`expected one of ${[yes, ...no].join(", ")}, got ${JSON.stringify(answer)}`);
}

// An event may have 1 MiB, and JSON takes up to six bytes for a character. Text is always redacted before it is cut.
import type { GuardedRequest } from "../judge/requests.js";
import type { Secrets } from "../secrets/secrets.js";

const MAX_COMMAND_LENGTH = 128 * 1024;
const MAX_INPUT_LENGTH = 16 * 1024;
const MAX_TEXT_LENGTH = 4096;

/** The same JSON value with every text redacted and cut. */
export function loggedValue<T>(value: T, secrets: Secrets): T {
  if (typeof value === "string") return secrets.redact(value).slice(0, MAX_TEXT_LENGTH) as T;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item: unknown) => loggedValue(item, secrets)) as T;
  const logged = { ...value };
  for (const key in logged) logged[key] = loggedValue(logged[key], secrets);
  return logged;
}

/** Takes only the known fields, and whatever their type, since a malformed request is logged too. */
export function loggedRequest(request: GuardedRequest, secrets: Secrets): { request: object; truncated?: true } {
  let truncated: true | undefined;
  const text = (value: unknown, limit = MAX_TEXT_LENGTH): string | undefined => {
    const redacted = value === undefined ? undefined : secrets.redact(String(value));
    if (redacted !== undefined && redacted.length > limit) truncated = true;
    return redacted?.slice(0, limit);
  };
  if (request?.kind === "fetch") return { request: { kind: "fetch", url: text(request.url) }, truncated };
  if (request?.kind !== "exec") {
    return { request: { kind: String(request?.kind).slice(0, 16), path: text(String(request?.path)) }, truncated };
  }
  const words = secrets.redactAll([request.command].flat().map(String), " ");
  const line = words.join(" ");
  if (line.length > MAX_COMMAND_LENGTH) truncated = true;
  const command = Array.isArray(request.command) && !truncated ? words : line.slice(0, MAX_COMMAND_LENGTH);
  const logged = { kind: "exec", command, cwd: text(request.cwd), input: text(request.input, MAX_INPUT_LENGTH) };
  return { request: logged, truncated };
}

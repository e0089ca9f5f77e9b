import { show } from "@asw/core";
import { absolute, realPath } from "@asw/core/files";
import type { ExecOptions, PreparedCommand } from "@asw/core/processes";
import { commandEnvironment, UNATTENDED } from "./environment.js";

const TIMEOUT_MS = 600_000;
export const MAX_OUTPUT_BYTES = 1_048_576;

export interface CommandDefaults {
  /** Absolute. */
  cwd: string;
  /** What the command inherits. */
  env: Readonly<Record<string, string | undefined>>;
  timeoutMs?: number;
  maxOutputBytes?: number;
}

/** Checks a caller's arguments and settles the folder, the environment and the limits. */
export function prepareCommand(
  command: string | readonly string[],
  options: ExecOptions,
  defaults: CommandDefaults,
): PreparedCommand {
  checkCommand(command);
  checkOptions(options);
  const cwd = realPath(absolute(defaults.cwd, options.cwd ?? "."));
  return {
    ...options,
    // A copy, since the caller could change its array while a person is being asked.
    command: typeof command === "string" ? command : Object.freeze([...command]),
    cwd,
    env: commandEnvironment({ ...defaults.env, ...UNATTENDED, ...options.env }, cwd),
    timeoutMs: positive("timeoutMs", options.timeoutMs ?? defaults.timeoutMs ?? TIMEOUT_MS),
    maxOutputBytes: positive("maxOutputBytes", options.maxOutputBytes ?? defaults.maxOutputBytes ?? MAX_OUTPUT_BYTES),
  };
}

function checkCommand(command: unknown): void {
  if (typeof command === "string") return;
  if (Array.isArray(command) && command[0] && command.every((word) => typeof word === "string")) return;
  throw new TypeError("command: expected a shell line, or an array of strings that starts with a program");
}

function checkOptions({ cwd = ".", env = {}, input = "" }: ExecOptions): void {
  if (!isText(cwd)) throw new TypeError("cwd: expected a string without NUL bytes");
  if (typeof input !== "string" && !(input instanceof Uint8Array)) {
    throw new TypeError(`input: expected a string or bytes, got ${typeof input}`);
  }
  for (const [name, value = ""] of Object.entries(env)) {
    if (!/^[^=\0]+$/.test(name)) throw new TypeError(`env: ${show(name)} cannot be the name of a variable`);
    if (!isText(value)) throw new TypeError(`env: expected ${show(name)} to be a string without NUL bytes`);
  }
}

function isText(value: unknown): boolean {
  return typeof value === "string" && !value.includes("\0");
}

function positive(name: string, value: number): number {
  if (typeof value === "number" && value > 0) return value;
  throw new RangeError(`${name}: expected a number above 0, got ${typeof value === "number" ? value : typeof value}`);
}

import { getSystemErrorMap } from "node:util";
import { PolicyError, show } from "@asw/core";

const REFUSALS = {
  "path.invalid": ["is not a valid path", "A path is a text of at most 4096 characters, with no NUL."],
  "path.outside": ["leads outside the root", "Use a path that stays inside it."],
  "path.root": ["is a root or holds one, so it cannot be moved or removed", "Name the entries in it instead."],
  "path.changed": ["was changed by another program while it was in use", "Try again."],
  "path.symlink": ["goes through a symbolic link, and those are turned off", "Use the real path."],
  "path.hardlink": ["has more than one hard link, and such files are turned off", "Use a file that has one name."],
  "file.special": ["is a pipe, a socket or a device", "Only regular files can be used."],
} as const;

export function refusal(rule: keyof typeof REFUSALS, path: string): PolicyError {
  const [fault, hint] = REFUSALS[rule];
  return new PolicyError({ verdict: "deny", rule, reason: `${show(path)} ${fault}.`, hint });
}

export function tooLarge(path: string, limit: number): PolicyError {
  const reason = `${show(path)} is over the size limit of ${limit} bytes.`;
  return new PolicyError({ verdict: "deny", rule: "file.size", reason, hint: "Work on it in smaller parts." });
}

/** The error that the plain system call would have given. */
export function ioError(code: string, syscall: string, path: string): NodeJS.ErrnoException {
  const [errno, names] = [...getSystemErrorMap()].find(([, [name]]) => name === code) ?? [];
  return Object.assign(new Error(`${code}: ${names?.[1]}, ${syscall} '${path}'`), { errno, code, syscall, path });
}

/** Carries what a caller's own callback threw past `withCallersPaths`. */
class CallbackError extends Error {}

export async function runCallback<Input, Output>(
  callback: (input: Input) => Output,
  input: Input,
): Promise<Awaited<Output>> {
  try {
    return await callback(input);
  } catch (cause) {
    throw new CallbackError("A callback failed.", { cause });
  }
}

/** Puts the caller's paths in place of /proc/self/fd/N and temporary names. */
export function withCallersPaths(error: unknown, path: string, dest?: string): unknown {
  if (error instanceof CallbackError) return error.cause;
  const { code, syscall } = (error ?? {}) as NodeJS.ErrnoException;
  if (!code || !syscall) return error;
  const plain = ioError(code, syscall, dest === undefined ? path : `${path}' -> '${dest}`);
  return plain.errno === undefined ? error : Object.assign(plain, { path }, dest !== undefined && { dest });
}

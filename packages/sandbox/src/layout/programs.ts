import { findProgram, searchPath } from "@asw/core/processes";
import { type Environment, isWithinAny, realIfPresent } from "./paths.js";

/** The folders on PATH in which no command can have planted a program or a link. */
export function trustedPath(env: Environment, writable: readonly string[]): string[] {
  return searchPath(env).filter(
    (folder) => !isWithinAny(writable, folder) && !isWithinAny(writable, realIfPresent(folder) ?? folder),
  );
}

/** A program from one of those folders. */
export function trustedProgram(
  name: string,
  packageName: string,
  env: Environment,
  writable: readonly string[],
): string {
  const program = findProgram(name, trustedPath(env, writable));
  if (!program) throw new Error(`${name} (${packageName}) is not on PATH`);
  return program;
}

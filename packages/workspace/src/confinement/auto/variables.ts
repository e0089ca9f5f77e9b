import { parseEnv } from "node:util";
import { readRegularFile } from "@asw/core/files";
import { isEnvFile } from "@asw/secret-shield";
import micromatch from "micromatch";
import type { Judge } from "../../judge/judge.js";
import type { Environment } from "../../policy/surroundings.js";

const MAX_FILE_BYTES = 1024 * 1024;
/** No program works without these, whatever a file says about them. */
const ALWAYS_KEPT: readonly string[] = ["HOME", "LANG", "PATH", "PWD", "SHELL", "TERM", "TMPDIR", "USER"];

/** The person's variables that no command gets. */
export function secretVariables({ secrets, surroundings }: Judge, env: Environment = surroundings.env): string[] {
  const kept = env === surroundings.env ? secrets.environment : secrets.shield.filterEnv(env);
  return Object.keys(env).filter((name) => env[name] !== undefined && !(name in kept));
}

/**
 * The variables that a host may have taken from a hidden file. One that `env` lacks counts too, since Gemini CLI exports
 * the project's .env to its commands only.
 */
export function takenFromFiles({ policy }: Judge, hidden: readonly string[], env: Environment): string[] {
  const entries = hidden
    .filter(isEnvFile)
    .flatMap((file) => Object.entries(parseEnv(new TextDecoder().decode(readRegularFile(file, MAX_FILE_BYTES)))));
  const names = entries.flatMap(([name, value]) => (env[name] === undefined || env[name] === value ? name : []));
  return [...new Set(names)].filter(
    (name) =>
      /^\w+$/.test(name) &&
      !ALWAYS_KEPT.includes(name) &&
      !micromatch.isMatch(name, [...(policy.secrets.passEnv ?? [])]),
  );
}

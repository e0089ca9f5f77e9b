import { resolve } from "node:path";
import envPaths from "env-paths";

/** Where logs, keys and accepted policies live. */
export function stateFolder(): string {
  return resolve(envPaths("asw", { suffix: "" }).log);
}

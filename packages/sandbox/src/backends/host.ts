import { accessSync, constants } from "node:fs";
import { attempt } from "@asw/core/files";
import { homeOf } from "../layout/paths.js";
import type { Backend, Machine } from "./backend.js";

/** The variable that each host sets inside its own sandbox. */
const MARKS: Readonly<Record<string, string>> = {
  SANDBOX_RUNTIME: "Claude Code",
  CODEX_SANDBOX: "Codex",
  CODEX_SANDBOX_NETWORK_DISABLED: "Codex",
  SANDBOX: "Gemini CLI",
};

/** A host's sandbox around this process, in which no other can be started. Anyone can set a variable, so it is tried. */
export function findHostSandbox({ env }: Machine): Backend | undefined {
  const host = Object.entries(MARKS).find(([variable]) => env[variable])?.[1];
  const may = (mode: number): boolean => attempt(() => [accessSync(homeOf(env), mode)]) !== undefined;
  if (!host || !may(constants.F_OK) || may(constants.W_OK)) return undefined;
  return {
    name: "host",
    holds: `what the sandbox of ${host} is set to hold`,
    holdsInsideProject: false,
    wrap: () => [],
  };
}

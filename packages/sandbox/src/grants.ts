import type { Judgement } from "@asw/core";
import type { Grants } from "./types.js";

const RUNS_GIT = /^(?:git|gh)(?: |$)/;
const WRITES_CONFIG = /^git (?:branch|checkout|config|init|push|remote|submodule|switch)(?: |$)/;
const RUNS_NO_OTHER_CODE = /^(?:git|cd|echo|true)(?: |$)/;

/** What a command that may run gets. Each of its effects has been allowed, by a rule or by a person. */
export function grantsOf({ effects }: Judgement): Grants {
  const network = effects.some(({ kind }) => kind === "network");
  const programs = effects.flatMap(({ kind, target }) => (["run", "code", "unknown"].includes(kind) ? target : []));
  const runs = (pattern: RegExp): boolean => effects.some(({ target }) => pattern.test(target));
  if (!runs(RUNS_GIT)) return { network, git: "none" };
  const configures = runs(WRITES_CONFIG) && programs.every((program) => RUNS_NO_OTHER_CODE.test(program));
  return { network, git: configures ? "config" : "data" };
}

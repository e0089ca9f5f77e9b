import { join } from "node:path";
import { type Effect, type Judgement, type Placement, PolicyError, wordSet } from "@asw/core";
import { entriesOf } from "@asw/core/files";
import { type AutoRequest, type Backend, findBackend, whyNoBackend } from "@asw/sandbox/auto";
import type { Judge } from "../../judge/judge.js";
import { isLfsHook } from "../../judge/placement/repositories.js";

/** What these write is a plain file, as is the target of a redirection. */
const WRITING_FILES = wordSet("curl tee touch truncate");

/** The back end that the judge found when it placed the command. */
export function backendOf(judge: Judge): Backend {
  const { env } = judge.surroundings;
  const backend = findBackend(env, rootsOf(judge));
  if (backend) return backend;
  throw new PolicyError({ verdict: "deny", rule: "confine.unavailable", ...whyNoBackend(env, rootsOf(judge)) });
}

/** What a judgement tells the sandbox about its command. Each effect has been allowed, by the policy or by a person. */
export function factsOf({
  effects,
  placement,
}: Judgement): Pick<AutoRequest, "programs" | "opened" | "deletes" | "hooks"> {
  const opened = placement?.runs === "confined" ? placement.opened : [];
  return {
    programs: effects.flatMap(({ program, typedCommand }) => [program ?? [], typedCommand ?? []].flat()),
    opened: opened.map((each) => ({ ...each, isFile: effects.some((effect) => writesFile(effect, each.path)) })),
    deletes: effects.flatMap(({ kind, realPath }) => (kind === "delete" ? (realPath ?? []) : [])),
    hooks: hooksOf(placement),
  };
}

function writesFile({ kind, realPath, program }: Effect, path: string): boolean {
  return kind === "write" && realPath === path && (program === undefined || WRITING_FILES.has(program ?? ""));
}

function hooksOf(placement: Placement | undefined): AutoRequest["hooks"] {
  if (placement?.runs !== "git") return undefined;
  const files = placement.hooks.flatMap((folder) => entriesOf(folder).map(({ name }) => join(folder, name)));
  return { lfs: files.filter(isLfsHook) };
}

function rootsOf({ root, pathGuard }: Judge): string[] {
  return [root, ...pathGuard.writeRoots];
}

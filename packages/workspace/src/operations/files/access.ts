import { parse } from "node:path";
import type { Effect } from "@asw/command-policy";
import { type Access, type Decision, isWithin } from "@asw/core";
import { copyAttributes } from "@asw/core/locks";
import { type Root, rootOf } from "@asw/symlink-barrier";
import type { Judge } from "../../judge/judge.js";
import type { Permit } from "../../pipeline/pipeline.js";
import { expandHome } from "../../policy/surroundings.js";
import type { WorkspaceState } from "../state.js";

const COVERED: Decision = { verdict: "allow", rule: "path.inside", reason: "The request covers the path." };

export interface FileCall {
  op: string;
  /** What the call does to which path. The first is its subject. */
  paths: readonly (readonly [Access, string])[];
  signal?: AbortSignal;
  /** Lets a walk see the names of secret files. Their content stays refused. */
  seesSecretNames?: boolean;
}

export interface FilePermit extends Permit {
  /** The barrier, which judges again whatever a path turns out to lead to. */
  files: Root;
  /** The subject as the barrier takes it, and where it led when it was judged. */
  path: string;
  real: string;
}

/** Sends a file operation through the pipeline. */
export function withFiles<T>(
  state: WorkspaceState,
  call: FileCall,
  action: (permit: FilePermit) => Promise<T>,
): Promise<T> {
  const { judge } = state;
  const requests = call.paths.map(([kind, path]) => ({ kind, path }));
  judge.secrets.learnChangedFiles();
  const conditions = { moves: call.op === "move" };
  return state.pipeline.perform({ op: call.op, requests, conditions, signal: call.signal }, (permit) => {
    const effects = permit.judgements.flatMap((judgement) => judgement.effects);
    const files = barrierFor(judge, effects, call.seesSecretNames ?? false);
    return action({
      ...permit,
      files,
      path: expandHome(requests[0]?.path ?? ".", state.surroundings.home),
      real: effects[0]?.target ?? judge.root,
    });
  });
}

/** The barrier reaches past the roots only for a request that was allowed to, and then the policy alone holds it. */
function barrierFor({ pathGuard, paths, policy }: Judge, effects: readonly Effect[], seesSecretNames: boolean): Root {
  const outside = effects.filter(({ target }) => !pathGuard.readRoots.some((root) => isWithin(root, target)));
  return rootOf({
    roots: [pathGuard.root, ...pathGuard.readRoots.slice(1), ...outside.map(({ target }) => parse(target).root)],
    symlinks: policy.paths.symlinks,
    hardLinks: policy.paths.hardLinks,
    copyAttributes,
    judge(given, real, access, implied) {
      // A folder that is to go was judged with all that it holds.
      if (implied && access === "delete" && effects.some((effect) => covers(effect, real, access, true)))
        return COVERED;
      const decision = paths.judge(given, real, access);
      if (implied && seesSecretNames && decision.rule === "secret.file") return COVERED;
      // The folders above a writable path may be created for it.
      const mayBeCovered = decision.verdict === "ask" || (implied && decision.rule === "path.read-only");
      const isApproved = mayBeCovered && effects.some((effect) => covers(effect, real, access, implied));
      return isApproved ? COVERED : decision;
    },
  });
}

/** An effect covers its target and, where they are implied, the folders above it and the entries below. */
function covers({ kind, target }: Effect, real: string, access: Access, implied: boolean): boolean {
  if (kind !== access) return false;
  return real === target || (implied && (isWithin(target, real) || (access === "write" && isWithin(real, target))));
}

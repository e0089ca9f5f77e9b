// What `paths.writable` makes of a request. The paths that it names are judged in path-policy.ts, and the rest here.
import { join } from "node:path";
import {
  type Decision,
  type Effect,
  isWithin,
  type Judgement,
  judgementOf,
  type Preset,
  show,
  VERDICTS,
} from "@asw/core";
import { entryAt } from "@asw/core/files";
import type { WritablePaths } from "../policy/writable.js";
import { foldersUpFrom } from "../project/root.js";

export interface Role {
  root: string;
  writable: WritablePaths;
  preset: Preset;
  /** The kernel holds the command to `paths.writable`. */
  confined: boolean;
}

const WORKS_INSIDE: Decision = {
  verdict: "allow",
  rule: "path.inside",
  reason: "The program works inside the workspace.",
  hint: undefined,
};

export function readOnlyRefusal(subject: string): Decision {
  return {
    verdict: "deny",
    rule: "path.read-only",
    reason: `${subject} may not be changed, since paths.writable does not list it.`,
    hint: "Change only what paths.writable lists, and tell the user what else needs changing.",
  };
}

/** That a program works in a folder does not mean that it changes all of it. `judgeRole` weighs what it may change. */
export function withoutWorkingFolderRefusals(judgement: Judgement): Judgement {
  const isLifted = ({ workingFolder, rule }: Effect): boolean => workingFolder === true && rule === "path.read-only";
  if (!judgement.effects.some(isLifted)) return judgement;
  const effects = judgement.effects.map((effect) => (isLifted(effect) ? { ...effect, ...WORKS_INSIDE } : effect));
  return { ...judgementOf(effects), interpretsInput: judgement.interpretsInput };
}

/** Adds effects for the changes that a command makes without naming a path. */
export function judgeRole(effects: Effect[], role: Role): Effect[] {
  return role.writable.has(role.root)
    ? effects
    : [...effects, ...effects.flatMap((effect) => objection(effect, role) ?? [])];
}

function objection(effect: Effect, { root, writable, preset, confined }: Role): Effect | undefined {
  const { git, repository = root, unlistedChanges, target, program } = effect;
  if (git !== undefined && git !== "reads") {
    // Git looks for its data in the nearest folder upwards that has some.
    const top = foldersUpFrom(repository).find((folder) => isWithin(root, folder) && entryAt(join(folder, ".git")));
    const data = join(top ?? root, ".git");
    if (!writable.has(data)) return { ...readOnlyRefusal("The git repository"), kind: "write", target: data, program };
  }
  if (!unlistedChanges || confined) return undefined;
  const reason = `${show(program ?? target)} may change files that paths.writable does not list.`;
  const hint = "Use commands that name the files they change, or ask the user to turn on commands.confine.";
  const verdict = VERDICTS.cannotTell[preset];
  return { verdict, rule: "path.unlisted-changes", reason, hint, kind: "unknown", target: program ?? target, program };
}

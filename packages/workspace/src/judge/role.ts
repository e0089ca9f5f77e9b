// What `paths.writable` makes of a request. The paths that it names are judged in path-policy.ts, and the rest here.
import { join } from "node:path";
import type { Decision, Preset } from "@asw/core";
import { type DetailedEffect, show, VERDICTS } from "@asw/core/internal";
import type { WritablePaths } from "./writable.js";

export interface Role {
  root: string;
  writable: WritablePaths;
  preset: Preset;
  /** The kernel holds the command to `paths.writable`. */
  confined: boolean;
}

export function readOnlyRefusal(subject: string): Decision {
  return {
    verdict: "deny",
    rule: "path.read-only",
    reason: `${subject} may not be changed, since paths.writable does not list it.`,
    hint: "Change only what paths.writable lists, and tell the user what else needs changing.",
  };
}

/** Further effects, for the changes that a command makes without naming a path. */
export function roleObjections(effects: readonly DetailedEffect[], role: Role): DetailedEffect[] {
  const { root, writable, preset, confined } = role;
  if (writable.has(root)) return [];
  return effects.flatMap(({ git, repository = root, unlistedChanges, target, program }): DetailedEffect[] => {
    const gitData = join(repository, ".git");
    if (git !== undefined && git !== "reads" && !writable.has(gitData)) {
      return [{ ...readOnlyRefusal("The git repository"), kind: "write", target: gitData, program }];
    }
    if (!unlistedChanges || confined) return [];
    const reason = `${show(target)} may change files that paths.writable does not list.`;
    const hint = "Use commands that name the files they change, or ask the user to turn on commands.confine.";
    const verdict = VERDICTS.cannotTell[preset];
    return [{ verdict, rule: "path.unlisted-changes", reason, hint, kind: "unknown", target, program }];
  });
}

import { type Decision, type Effect, show } from "@asw/core";
import { isJudgedByContent } from "@asw/secret-shield";
import type { Secrets } from "./secrets.js";

/**
 * An .npmrc may be read while it holds no secret, but an earlier version may hold one. This finds the read by which git
 * could show such a version, as `git show HEAD~1:.npmrc` does. Staging the file shows nothing, and stays allowed.
 */
export function findEarlierVersionRead(effects: readonly Effect[], { shield }: Secrets): Effect | undefined {
  return effects.find(
    ({ kind, git, target }) =>
      kind === "read" &&
      git === "reads" &&
      isJudgedByContent(target) &&
      shield.checkName(target).verdict !== shield.checkName(target, "read").verdict,
  );
}

export function earlierVersionRefusal({ target }: Effect): Decision {
  return {
    verdict: "deny",
    rule: "secret.file",
    reason: `${show(target)} holds no secret now, but git could show an earlier version that does.`,
    hint: "Read the file itself, which is allowed.",
  };
}

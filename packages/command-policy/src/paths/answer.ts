import { type Access, type Decision, isWithin, show } from "@asw/core";
import { realEntry, realPath } from "@asw/core/files";
import type { Policy } from "../model/policy.js";
import { settlePath } from "./settle.js";
import { isTemp, TEMP } from "./temp.js";

const INSIDE: Decision = { verdict: "allow", rule: "path.inside", reason: "The path is inside the workspace." };

/** The verdict on one absolute path: the file tools' verdict, but that commands may also write in the temp folder. */
export function answerFor(policy: Policy, path: string, access: Access): Decision {
  const given = policy.checkPath?.(path, access);
  if (given?.verdict === "allow" && given.rule.startsWith("path.")) return given;

  const real = access === "delete" ? realEntry(path) : realPath(path);
  const answer = given === undefined || given.verdict === "allow" ? contain(policy, path, real, access) : given;
  const temp = isTemp(policy, real, access);
  if (temp && answer.rule === "path.outside") return TEMP;
  return settlePath(answer, { path: real, access }, temp ? { ...policy, writeRoots: [real] } : policy);
}

/** Whether a real path is in the roots or the temp folder, where the disk may be consulted and scripts may lie. */
export function isOurs(policy: Policy, real: string): boolean {
  return policy.readRoots.some((root) => isWithin(root, real)) || isTemp(policy, real, "read");
}

function contain(policy: Policy, path: string, real: string, access: Access): Decision {
  const roots = access === "read" ? policy.readRoots : policy.writeRoots;
  if (roots.some((root) => isWithin(root, real))) return INSIDE;
  return {
    verdict: "deny",
    rule: "path.outside",
    reason: `The ${access} of ${show(path)} leads outside the workspace.`,
    hint: "Work inside the workspace.",
  };
}

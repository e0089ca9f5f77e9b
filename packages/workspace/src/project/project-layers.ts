import { existsSync } from "node:fs";
import { join } from "node:path";
import { isWithin } from "@asw/core";
import { messageOf } from "@asw/core/files";
import { parsePolicyFile, readPolicyBytes } from "../policy/file.js";
import { entriesOf, isGrant, policyOf, sameEntry } from "../policy/keys.js";
import type { Layer } from "../policy/merge.js";
import type { Policy } from "../policy/policy.js";
import type { Surroundings } from "../policy/surroundings.js";
import { CONFIG_NAME, foldersUpFrom, type ProjectFolders } from "./root.js";
import { type Accepted, fingerprint, readAccepted } from "./trust-store.js";

export interface ProjectLayers {
  layers: Layer[];
  warnings: string[];
}

/** The copy of the project's file that a person accepted, and the file itself where it now differs from that. */
export function projectLayers({ root, home }: ProjectFolders, around: Surroundings): ProjectLayers {
  const accepted = readAccepted(home, around);
  const source = join(home, CONFIG_NAME);
  const warnings: string[] = [];
  const unaccepted: Layer[] = [];
  // A worktree has a copy of its own, which its branch may have changed.
  for (const file of new Set([source, join(root, CONFIG_NAME)])) {
    try {
      const policy = changedPolicy(file, accepted);
      if (policy) unaccepted.push({ name: "project", source: file, policy, unaccepted: true });
    } catch (error) {
      const fallback = accepted ? "the last accepted policy applies" : "it is not used";
      warnings.push(
        `${messageOf(error).replace(/\.?$/, ".")} Until it is mended and accepted with \`asw trust\`, ${fallback}.`,
      );
    }
  }
  if (!accepted) return { layers: unaccepted, warnings };

  if (!existsSync(source)) {
    const remedy = `To drop it, run \`asw trust --revoke\` in ${home}.`;
    warnings.push(`${source} is gone, and the last accepted policy still applies. ${remedy}`);
  }
  const now = unaccepted.find((layer) => layer.source === source)?.policy;
  const policy = now ? withoutWithdrawnGrants(accepted.policy, now) : accepted.policy;
  return { layers: [{ name: "project", source, policy }, ...unaccepted], warnings };
}

/** Policy files between the root and the folder that the agent stands in are not used. */
export function nestedFileWarnings(root: string, from: string): string[] {
  return foldersUpFrom(from)
    .filter((folder) => folder !== root && isWithin(root, folder) && existsSync(join(folder, CONFIG_NAME)))
    .map((folder) => {
      const remedy = `To make it a project of its own, review it and run \`asw trust\` in ${folder}.`;
      return `${join(folder, CONFIG_NAME)} is not used, since it lies inside the project ${root}. ${remedy}`;
    });
}

function changedPolicy(file: string, accepted: Accepted | undefined): Policy | undefined {
  if (!existsSync(file)) return undefined;
  const bytes = readPolicyBytes(file);
  return fingerprint(bytes) === accepted?.fingerprint ? undefined : parsePolicyFile(bytes, file);
}

/** Taking a grant out of the file is a restriction too, so it counts at once. */
function withoutWithdrawnGrants(accepted: Policy, now: Policy): Policy {
  const current = entriesOf(now);
  return policyOf(
    entriesOf(accepted).filter((entry) => !isGrant(entry) || current.some((each) => sameEntry(each, entry))),
  );
}

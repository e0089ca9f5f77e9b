import { dirname, join } from "node:path";
import { isWithin } from "@asw/core";
import { entriesOf, realOrSame } from "@asw/core/files";
import type { Analysis } from "../model/analysis.js";
import type { Policy } from "../model/policy.js";
import { isOurs } from "./answer.js";

const MIN_NAMED_ENTRIES = 5;
const SYSTEM_FOLDER =
  /^(?:\/private)?\/(?:(?:bin|boot|dev|etc|home|lib\w*|opt|proc|root|run|sbin|srv|sys|usr|var|Applications|Library|System|Users|Volumes)|usr\/(?:s?bin|include|lib\w*|local|share)|var\/(?:lib|log)|(?:home|Users)\/[^/]+)$/;
const DISK_OR_KERNEL =
  /^\/(?:dev\/(?:[shv]d[a-z]|xvd|nvme|mmcblk|r?disk|md\d|dm-|loop\d|mapper\/|k?mem$|port$|root$)|proc\/sysrq-trigger$)/;

/** Writing here destroys a disk or stops the machine. */
export function isRawDevice(path: string): boolean {
  return DISK_OR_KERNEL.test(path);
}

/** Reports the loss of a folder's whole content, if it is one that matters. */
export function reportWipe(analysis: Analysis, folder: string): void {
  const { policy } = analysis;
  if (isVital(policy, folder)) {
    analysis.report("command.harm", folder, { says: "is the home or a system folder, and would be wiped" });
  } else if (
    isWithin(folder, policy.root) ||
    policy.writeRoots.includes(folder) ||
    policy.tempFolders.includes(folder)
  ) {
    const hint = "Name the files and folders to remove.";
    analysis.report("command.irreversible", folder, { says: "would be emptied, which cannot be undone", hint });
  }
}

export function isVital(policy: Policy, real: string): boolean {
  return isWithin(real, policy.home) || (SYSTEM_FOLDER.test(real) && !isOurs(policy, real)) || real === dirname(real);
}

/** `rm *` names no folder, so it shows only at the end, once all that a glob listed has been removed. */
export function reportEmptiedFolders(analysis: Analysis): void {
  const { wholeListings, removed } = analysis.files;
  const { root } = analysis.policy;
  // Naming everything comes to the same, though not in a root that holds only a file or two.
  const named = removed.size < MIN_NAMED_ENTRIES ? [] : entriesOf(root).filter(({ name }) => !name.startsWith("."));
  if (named.length >= MIN_NAMED_ENTRIES)
    wholeListings.push({ folder: root, paths: named.map(({ name }) => join(root, name)) });
  for (const { folder, paths } of wholeListings) {
    if (paths.every((path) => removed.has(path))) reportWipe(analysis, realOrSame(folder));
  }
}

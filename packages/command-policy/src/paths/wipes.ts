import { dirname, join } from "node:path";
import { isWithin } from "@asw/core";
import { absolute, entriesOf, realOrSame } from "@asw/core/files";
import type { Analysis } from "../model/analysis.js";
import { LIMITS } from "../model/limits.js";
import type { Place } from "../model/place.js";
import type { Policy } from "../model/policy.js";
import { isKnown, UNSET } from "../model/text.js";
import { isOurs } from "./answer.js";

const MIN_NAMED_ENTRIES = 5;
/** Nothing, or a glob for every name, every hidden one or every one with an ending. */
const ANY_NAME = /^(?:|\*+|\*?\.\*|\.(?:\[[!^]\.\]|\?\?)\*)$/;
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
  } else if (holdsWork(policy, folder)) {
    const hint = "Name the files and folders to remove.";
    analysis.report("command.irreversible", folder, { says: "would be emptied wholesale", hint });
  }
}

/** The same for a path of a script that names such a folder once its unset variables are empty. */
export function reportWipeIfEmpty({ analysis, cwd }: Place, word: string, change: "delete" | "write" = "delete"): void {
  if (!word.includes(UNSET) && !cwd.includes(UNSET)) return;
  const emptied = word.replaceAll(UNSET, "");
  if (emptied === "" || emptied.length > LIMITS.path) return;
  const parts = emptied.split("/");
  const named = parts.slice(0, parts.findLastIndex((part) => !ANY_NAME.test(part)) + 1).join("/");
  const path = absolute(cwd.replaceAll(UNSET, ""), named || (emptied.startsWith("/") ? "/" : "."));
  if (!isKnown(path)) return;
  const folder = realOrSame(path);
  if (!isVital(analysis.policy, folder) && !(change === "delete" && holdsWork(analysis.policy, folder))) return;
  analysis.report("command.irreversible", folder, {
    says: `would be ${change === "delete" ? "emptied" : "changed whole"}, because a variable or an argument in the path is not set`,
    hint: "Give the script that variable or argument.",
  });
}

function holdsWork(policy: Policy, folder: string): boolean {
  return isWithin(folder, policy.root) || policy.writeRoots.includes(folder) || policy.tempFolders.includes(folder);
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

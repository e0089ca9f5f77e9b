import { type Entry, entriesOf, isGrant, onlyRestricts, sameEntry } from "../policy/keys.js";
import type { Policy } from "../policy/policy.js";

const PRESETS_LOOSEST_FIRST = ["permissive", "standard", "strict"];

export interface PolicyChange extends Entry {
  change: "added" | "removed";
  /** Whether the change can let through something that was stopped before. */
  mayLoosen: boolean;
}

/** What a person is to review before `next` takes the place of `former`. */
export function policyChanges(former: Policy, next: Policy): PolicyChange[] {
  const [before, after] = [entriesOf(former), entriesOf(next)];
  const missingFrom =
    (others: Entry[]) =>
    (entry: Entry): boolean =>
      !others.some((other) => sameEntry(entry, other));
  const isStrict = ({ key, value }: Entry): boolean => key === "preset" && value === "strict";
  return [
    ...before
      .filter(missingFrom(after))
      .map((entry) => ({ ...entry, change: "removed" as const, mayLoosen: !isGrant(entry) })),
    ...after
      .filter(missingFrom(before))
      .map((entry) => ({ ...entry, change: "added" as const, mayLoosen: !onlyRestricts(entry) && !isStrict(entry) })),
  ];
}

/**
 * The changes that a person must see before `asw init` accepts a project's file. Its preset is not one of them the first
 * time, since none is looser than that of a new file. Nor is what the person has `chosen` on the command line.
 */
export function changesToReview(accepted: Policy | undefined, next: Policy, chosen: Policy): PolicyChange[] {
  const strictness = ({ preset = "standard" }: Policy): number => PRESETS_LOOSEST_FIRST.indexOf(preset);
  const chosenKeys = entriesOf(chosen).map(({ key }) => key);
  return policyChanges(accepted ?? {}, next).filter(({ key, value, change, mayLoosen }) => {
    if (!mayLoosen || chosenKeys.includes(key)) return false;
    if (key === "preset") return accepted !== undefined && strictness(next) < strictness(accepted);
    return !(key === "undo.enabled" && (change === "added" ? value : next.undo?.enabled !== false));
  });
}

import { type Entry, entriesOf, isGrant, onlyRestricts, sameEntry } from "../policy/keys.js";
import type { Policy } from "../policy/policy.js";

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

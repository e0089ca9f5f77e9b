// What each key of a policy does to it, which decides how the layers are merged.
import type { Policy } from "./policy.js";

/**
 * - `restricts`: a list that only tightens. `restrictsByRegex`: the same, but it could hang the guard, so it needs trust.
 * - `grants`: a list that loosens.
 * - `setting`: one value, or one for each name, that may loosen or tighten.
 */
type Nature = "restricts" | "restrictsByRegex" | "grants" | "setting";

export const KEYS = {
  preset: "setting",
  "paths.readRoots": "grants",
  "paths.writeRoots": "grants",
  "paths.protect": "restricts",
  "paths.symlinks": "setting",
  "paths.hardLinks": "setting",
  "paths.writable": "setting",
  "secrets.deny": "restricts",
  "secrets.allow": "grants",
  "secrets.patterns": "restrictsByRegex",
  "secrets.passEnv": "grants",
  "secrets.passFiles": "grants",
  "commands.allow": "grants",
  "commands.ask": "restricts",
  "commands.deny": "restricts",
  "commands.denyPatterns": "restrictsByRegex",
  "commands.programs": "setting",
  "commands.confine": "setting",
  "commands.unconfined": "grants",
  network: "setting",
  "network.allow": "grants",
  "network.deny": "restricts",
  "network.expose": "grants",
  "undo.enabled": "setting",
  "undo.maxBytes": "setting",
  "undo.maxFileBytes": "setting",
  "undo.keepDays": "setting",
  "undo.exclude": "grants",
  locked: "restricts",
} as const satisfies Record<string, Nature>;

export type Key = keyof typeof KEYS;

/** One item of a list, one described program or one setting. */
export interface Entry {
  key: Key;
  value: unknown;
}

/** What `locked` may name: a key, or a whole section. */
export const LOCKABLE: string[] = [...new Set(Object.keys(KEYS).flatMap((key) => [sectionOf(key), key]))].filter(
  (name) => name !== "locked",
);

export function isLocked(key: Key, locked: readonly string[] = []): boolean {
  return locked.includes(key) || locked.includes(sectionOf(key));
}

/** Whether the entry can only tighten a policy, whatever else that holds. */
export function onlyRestricts({ key, value }: Entry): boolean {
  if (key === "paths.symlinks" || key === "paths.hardLinks") return value === "deny";
  return key === "paths.writable" || KEYS[key] === "restricts" || KEYS[key] === "restrictsByRegex";
}

/** Whether the entry can only loosen a policy, so that taking it out is a restriction. */
export function isGrant({ key, value }: Entry): boolean {
  if (key === "commands.confine") return value === false;
  return KEYS[key] === "grants" || (key === "preset" && value === "permissive");
}

export function entriesOf(policy: Policy): Entry[] {
  return (Object.keys(KEYS) as Key[]).flatMap((key): Entry[] => {
    const value = key.split(".").reduce<unknown>((parent, name) => Reflect.get(parent ?? {}, name), policy);
    if (value === undefined) return [];
    // That the section is there at all has a meaning.
    if (key === "network") return [{ key, value: {} }];
    if (key === "commands.programs")
      return Object.entries(value ?? {}).map((pair) => ({ key, value: Object.fromEntries([pair]) }));
    return KEYS[key] === "setting" ? [{ key, value }] : (value as unknown[]).map((item) => ({ key, value: item }));
  });
}

/** The reverse of `entriesOf`. Of two entries for one setting or program, the first counts. */
export function policyOf(entries: readonly Entry[]): Policy {
  const policy: Record<string, unknown> = {};
  for (const { key, value } of entries) {
    const [section = "", name] = key.split(".");
    if (name !== undefined) policy[section] ??= {};
    const [parent, field] = name === undefined ? [policy, section] : [policy[section] as typeof policy, name];
    if (key === "commands.programs") parent[field] = { ...(value as object), ...(parent[field] as object) };
    else if (KEYS[key] === "setting") parent[field] ??= structuredClone(value);
    else parent[field] = [...new Set([...((parent[field] as unknown[]) ?? []), value])];
  }
  return policy;
}

/** A policy with the lists of `addition` added to its own. */
export function extended(policy: Policy, addition: Policy): Policy {
  return policyOf([...entriesOf(policy), ...entriesOf(addition)]);
}

export function sameEntry(first: Entry, second: Entry): boolean {
  return first.key === second.key && JSON.stringify(first.value) === JSON.stringify(second.value);
}

function sectionOf(key: string): string {
  return key.split(".")[0] ?? key;
}

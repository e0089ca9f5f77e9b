import type { Preset } from "@asw/core";
import { type Entry, entriesOf, isLocked, KEYS, type Key, onlyRestricts, policyOf, sameEntry } from "./keys.js";
import { type Policy, withDefaults } from "./policy.js";
import { commonGlobs } from "./writable.js";

export interface Layer {
  name: "managed" | "user" | "project" | "remembered";
  /** The file, or the option, that it comes from. */
  source: string;
  policy: Policy;
  /** A project's file that nobody has accepted as it is. Only its restrictions count. */
  unaccepted?: true;
}

export interface LayerEntry extends Entry {
  layer: Layer;
}

export interface Merged {
  policy: Policy;
  /** All that counts, each with the highest layer that has it. */
  entries: LayerEntry[];
  /** What would loosen the policy, but may not. */
  heldBack: (LayerEntry & { because: "unaccepted" | "managed" })[];
}

const STRICTNESS: Record<Preset, number> = { permissive: 0, standard: 1, strict: 2 };

/** Merges layers that are given highest first. Restrictions add up, and no layer removes another's. */
export function mergeLayers(layers: readonly Layer[]): Merged {
  const all = layers.flatMap((layer) => entriesOf(layer.policy).map((entry) => ({ ...entry, layer })));
  const managed = layers.find(({ name }) => name === "managed")?.policy ?? {};
  const permitted = all.filter((entry) => entry.layer.name === "managed" || !liftsManagedRule(entry, managed));
  const trusted = settle(permitted.filter(({ layer }) => !layer.unaccepted));
  const soFar = policyOf(trusted);
  const admitted = permitted.filter((entry) => !entry.layer.unaccepted || tightens(entry, soFar));
  const settled = settle(admitted);
  const policy = policyOf(settled);
  // That the section is there is worth listing only if it is empty.
  const hasHosts = settled.some(({ key }) => key.startsWith("network."));
  const entries = settled.filter(({ key }) => key !== "network" || !hasHosts);
  const inForce = entriesOf(policy);
  const heldBack = all
    .filter((entry) => !admitted.includes(entry) && !inForce.some((each) => sameEntry(each, entry)))
    .map((entry) => ({
      ...entry,
      because: permitted.includes(entry) ? ("unaccepted" as const) : ("managed" as const),
    }));
  return { policy, entries, heldBack };
}

function liftsManagedRule(entry: Entry, managed: Policy): boolean {
  const { key, value } = entry;
  if (key === "locked") return true;
  if (onlyRestricts(entry)) return false;
  if (key === "preset") {
    const floor = managed.preset ?? (isLocked(key, managed.locked) ? "standard" : "permissive");
    return STRICTNESS[value as Preset] < STRICTNESS[floor];
  }
  if (isLocked(key, managed.locked)) return true;
  // A strict managed preset implies these two, so they are its rules as well.
  if (key === "paths.symlinks") return withDefaults(managed).paths.symlinks === "deny";
  if (key === "paths.hardLinks") return withDefaults(managed).paths.hardLinks === "deny";
  return key.startsWith("undo.") && KEYS[key] === "setting" && entriesOf(managed).some((each) => each.key === key);
}

/** Whether an entry that nobody has accepted is sure to loosen no verdict of `policy`. */
function tightens(entry: Entry, policy: Policy): boolean {
  const { key, value } = entry;
  if (key === "preset") return STRICTNESS[value as Preset] > STRICTNESS[policy.preset ?? "standard"];
  if (key === "undo.enabled") return value === true && policy.undo?.enabled !== false;
  // `true` ends some questions, so it is no mere restriction.
  if (key === "commands.confine") return value === "auto" && policy.commands?.confine === false;
  // It would bring a first `network` key, and behind the proxy a confined command no longer asks beforehand.
  const endsQuestions = policy.commands?.confine === true && !policy.network && policy.preset !== "strict";
  if (key === "network.deny" && endsQuestions) return false;
  return onlyRestricts(entry) && KEYS[key] !== "restrictsByRegex";
}

/** Drops repeated entries, and leaves one value for each setting. */
function settle(entries: readonly LayerEntry[]): LayerEntry[] {
  const byKey = new Map<Key, LayerEntry[]>();
  for (const entry of entries) byKey.set(entry.key, [...(byKey.get(entry.key) ?? []), entry]);
  const settled = [...byKey].flatMap(([key, rivals]) => {
    if (KEYS[key] === "setting" && key !== "commands.programs") return winnerOf(key, rivals);
    const seen = new Set<string>();
    return rivals.filter(({ value }) => seen.size < seen.add(JSON.stringify(value)).size);
  });
  const order = Object.keys(KEYS);
  return settled.sort((first, second) => order.indexOf(first.key) - order.indexOf(second.key));
}

/** `rivals` are highest first, and none of them lifts a managed rule. */
function winnerOf(key: Key, rivals: LayerEntry[]): LayerEntry[] {
  const lowest = rivals.slice(-1);
  if (key === "paths.writable") {
    const value = rivals.map((rival) => rival.value as string[]).reduce(commonGlobs);
    return lowest.map((rival) => ({ ...rival, value }));
  }
  const confining = (value: unknown): LayerEntry | undefined => rivals.find((rival) => rival.value === value);
  const restriction = key === "commands.confine" ? (confining(true) ?? confining("auto")) : rivals.find(onlyRestricts);
  return restriction ? [restriction] : lowest;
}

// Descriptions that many families share.
import type { BuiltinSpec, Family } from "../calls/family.js";

/** Tells something about this machine or the tool itself, and changes nothing. */
export const localQuery: BuiltinSpec = { does: "local namesChanges", operands: "text" };
export const usesNetwork: BuiltinSpec = { does: "network" };
export const destroysRemotely: BuiltinSpec = { does: "network irreversible" };
export const changesMachine: BuiltinSpec = { does: "system", operands: "text" };
export const builds: BuiltinSpec = { does: "writesHere" };
export const installs: BuiltinSpec = { does: "install" };
export const publishes: BuiltinSpec = { does: "network irreversible", flags: { "--dry-run": "dryRun" } };

/** Gives every program of a family the traits. */
export function allWith(traits: string, family: Family): Family {
  return Object.fromEntries(
    Object.entries(family).map(([names, spec]) => [names, { ...spec, does: `${traits} ${spec.does ?? ""}` }]),
  );
}

/** An unknown program of which we know some verbs that destroy, besides those that do so in any program. */
export const destroysBy = (verbs: string, flags: BuiltinSpec["flags"] = {}): BuiltinSpec => ({
  does: "unknown",
  flags: { "--dry-run": "dryRun", ...flags },
  verbs: { [verbs]: "irreversible" },
});

import type { Verdict } from "./decision.js";

export type Preset = "strict" | "standard" | "permissive";

/** The product: what each preset says to each kind of effect, from the mildest to the gravest. */
// biome-ignore format: a table
export const VERDICTS = {
  everyday:          { strict: "allow", standard: "allow", permissive: "allow" },
  localUse:          { strict: "deny",  standard: "allow", permissive: "allow" },
  workspaceScript:   { strict: "deny",  standard: "allow", permissive: "allow" },
  secretHandling:    { strict: "deny",  standard: "allow", permissive: "allow" },
  unknownOrRemote:   { strict: "deny",  standard: "ask",   permissive: "allow" },
  otherCode:         { strict: "deny",  standard: "ask",   permissive: "allow" },
  outsideRead:       { strict: "deny",  standard: "deny",  permissive: "allow" },
  cannotTell:        { strict: "deny",  standard: "ask",   permissive: "ask"   },
  irreversible:      { strict: "deny",  standard: "ask",   permissive: "ask"   },
  outsideWriteOrSudo:{ strict: "deny",  standard: "deny",  permissive: "ask"   },
  secretOrProtected: { strict: "deny",  standard: "deny",  permissive: "deny"  },
  knownHarm:         { strict: "deny",  standard: "deny",  permissive: "deny"  },
} as const satisfies Record<string, Record<Preset, Verdict>>;

export type Row = keyof typeof VERDICTS;

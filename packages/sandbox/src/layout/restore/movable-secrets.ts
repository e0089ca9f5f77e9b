import { closeSync, readlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { attempt } from "@asw/core/files";
import { hold, isWithinAny } from "../paths.js";
import type { SandboxRules, SpecialPath } from "../types.js";
import { type Reverted, revert } from "./quarantine.js";

/** Follows the folders that hold secret files, since a command could move one to where the survey does not look. */
export class MovableSecrets {
  readonly #rules: SandboxRules;
  /** By the path of a secret file, a descriptor of its folder. */
  readonly #parents = new Map<string, number>();

  constructor(special: readonly SpecialPath[], rules: SandboxRules) {
    this.#rules = rules;
    for (const { kind, path } of special) {
      if (kind !== "secret" || rules.writeRoots.includes(dirname(path))) continue;
      const parent = attempt(() => hold(dirname(path)));
      if (parent !== undefined) this.#parents.set(path, parent);
    }
  }

  /** Takes away each secret file that has moved and that the survey has not found again. */
  quarantineStrays(found: readonly SpecialPath[]): Reverted[] {
    const seen = new Set(found.map(({ path }) => path));
    return [...this.#parents].flatMap(([former, parent]) => {
      // This fails if the folder now lies too deep to have a path.
      const path = attempt(() => join(readlinkSync(`/proc/self/fd/${parent}`), basename(former)));
      const isInSight = path === former || (path !== undefined && seen.has(path));
      // Only a person can have moved it out of the roots.
      if (isInSight || (path !== undefined && !isWithinAny(this.#rules.writeRoots, path))) return [];
      return revert(former, this.#rules.quarantine, { parent });
    });
  }

  close(): void {
    for (const parent of this.#parents.values()) closeSync(parent);
    this.#parents.clear();
  }
}

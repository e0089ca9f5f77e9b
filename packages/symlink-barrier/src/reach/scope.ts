import { resolve } from "node:path";
import { type Access, type Decision, isWithin, PolicyError, show } from "@asw/core";
import { absolute, realPath } from "@asw/core/files";
import { refusal } from "../base/errors.js";
import type { RootOptions } from "../base/types.js";
import { isRaceFree, pinByDescriptor } from "../pins/descriptor.js";
import type { PinPath } from "../pins/pin.js";
import { pinByName } from "../pins/portable.js";
import { entryPath, isSameSpelling, pathWithoutLinks } from "./resolve.js";

const MAX_PATH_LENGTH = 4096;
const DEFAULT_MAX_FILE_BYTES = 64 * 1024 * 1024;
export const SECRET_RULE = "secret.file";

/**
 * `given` is the caller's name made absolute, and `real` needs no resolving. `implied` marks a path that the caller
 * did not name: a missing parent, or an entry of a folder that is walked, moved or removed.
 */
export type Judge = (given: string, real: string, access: Access, implied: boolean) => Decision;

export interface RootSetup extends Pick<RootOptions, "symlinks" | "hardLinks" | "maxFileBytes" | "copyAttributes"> {
  /** Real paths. Relative paths start at the first. */
  roots: readonly [string, ...string[]];
  judge?: Judge;
  /** Work as on systems that have no /proc. */
  portable?: boolean;
}

/** A path as the caller gave it, and where it is believed to lead. */
export interface Target {
  given: string;
  real: string;
  access: Access;
}

/** The roots and their rules: every path that an operation touches is admitted here first. */
export class Scope {
  readonly roots: RootSetup["roots"];
  readonly followsLinks: boolean;
  readonly allowsHardLinks: boolean;
  readonly maxFileBytes: number;
  readonly copyAttributes: RootOptions["copyAttributes"];
  readonly pin: PinPath;
  readonly #judge: Judge | undefined;

  constructor(setup: RootSetup) {
    this.roots = setup.roots;
    this.followsLinks = setup.symlinks !== "deny";
    this.allowsHardLinks = setup.hardLinks !== "deny";
    this.maxFileBytes = setup.maxFileBytes ?? DEFAULT_MAX_FILE_BYTES;
    this.copyAttributes = setup.copyAttributes;
    this.pin = !setup.portable && isRaceFree() ? pinByDescriptor : pinByName;
    this.#judge = setup.judge;
  }

  absolute(given: string): string {
    const isValid = typeof given === "string" && given.length <= MAX_PATH_LENGTH && !given.includes("\0");
    if (!isValid) throw refusal("path.invalid", String(given));
    return absolute(this.roots[0], given);
  }

  rootOf(real: string): string | undefined {
    return this.roots.find((root) => isWithin(root, real));
  }

  /** Resolves a name and admits it. The name may be swapped at once, so `confirm` must follow on what is pinned. */
  target(given: string, access: Access, { followLast = true } = {}): Target {
    const target = { given, real: this.#resolve(given, followLast), access };
    this.admit(target);
    return target;
  }

  /** Admits the place where a target turned out to be. */
  confirm(target: Target, real: string): void {
    if (real === target.real) return;
    if (!this.followsLinks && !isSameSpelling(real, target.real)) throw refusal("path.changed", target.given);
    this.admit({ ...target, real });
  }

  admit(target: Target): void {
    const refused = this.refusalOf(target, false);
    if (refused) throw new PolicyError(refused);
  }

  /** Admits what comes along with a request. A secret's name does not count there, since no content is shown. */
  admitImplied(target: Target): void {
    const refused = this.refusalOf(target, true);
    if (refused && refused.rule !== SECRET_RULE) throw new PolicyError(refused);
  }

  refusalOf({ given, real, access }: Target, implied: boolean): Decision | undefined {
    if (this.rootOf(real) === undefined) return refusal("path.outside", given).decision;
    if (!this.#judge) return undefined;
    try {
      const decision = this.#judge(resolve(this.roots[0], given), real, access, implied);
      return decision.verdict === "allow" ? undefined : decision;
    } catch (cause) {
      if (cause instanceof PolicyError) return cause.decision;
      const reason = `${show(given)} could not be checked, so it is refused.`;
      throw new PolicyError({ verdict: "deny", rule: "guard.error", reason }, { cause });
    }
  }

  #resolve(given: string, followLast: boolean): string {
    const path = this.absolute(given);
    if (this.followsLinks) return followLast ? realPath(path) : entryPath(path);
    // A link above the roots, such as /tmp on macOS, is only another name for them.
    const real = pathWithoutLinks(path, followLast, (link) => this.rootOf(link) !== undefined);
    if (real === undefined) throw refusal("path.symlink", given);
    return real;
  }
}

import { dirname, resolve } from "node:path";
import { isFolder } from "@asw/core/files";
import { SecretShield } from "@asw/secret-shield";
import micromatch from "micromatch";
import { expandHome } from "../policy/surroundings.js";

/** The files that `secrets.passFiles` names. */
export class PassedFiles {
  /** Where the globs start. These may lie outside the roots, or deeper than the roots are searched. */
  readonly folders: readonly string[];
  readonly #matcher: SecretShield | undefined;

  constructor(root: string, globs: readonly string[], home: string) {
    // `deny` wins over `allow`, so this shield refuses just what the globs match, by the rules of `secrets.deny`.
    this.#matcher = globs.length > 0 ? new SecretShield({ root, home, deny: globs, allow: ["*"] }) : undefined;
    this.folders = globs.map((glob) => {
      const start = resolve(root, expandHome(micromatch.scan(glob, { unescape: true }).base, home));
      return isFolder(start) ? start : dirname(start);
    });
  }

  has(path: string): boolean {
    return this.#matcher?.checkName(path).verdict === "deny";
  }
}

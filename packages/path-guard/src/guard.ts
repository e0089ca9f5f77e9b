import { statSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import { type Access, type Decision, isWithin, PolicyError, show } from "@asw/core";
import { absolute, realEntry, realPath } from "@asw/core/files";
import { ProtectedPaths } from "./protected-paths.js";

export interface PathGuardOptions {
  root: string;
  /** Further folders that may be read. Relative ones start at `root`. */
  readRoots?: readonly string[];
  /** Further folders that may be read and changed. */
  writeRoots?: readonly string[];
  /** What may not be changed, besides the defaults: globs as in .gitignore, or absolute paths. */
  protect?: readonly string[];
  /** What `~` means in `protect`, and where the agent hosts keep their settings. Default: the user's home folder. */
  home?: string;
}

/** Linux's PATH_MAX. */
const MAX_PATH_LENGTH = 4096;
const INSIDE: Decision = Object.freeze({
  verdict: "allow",
  rule: "path.inside",
  reason: "The path is inside the workspace.",
});

/** Answers whether a path is inside the roots, and whether it may be changed. */
export class PathGuard {
  /** The real path. */
  readonly root: string;
  /** The real paths of all that may be changed, starting with `root`. */
  readonly writeRoots: readonly string[];
  /** The real paths of all that may be read, starting with the write roots. */
  readonly readRoots: readonly string[];
  readonly #protected: ProtectedPaths;

  constructor({ root, readRoots = [], writeRoots = [], protect = [], home = homedir() }: PathGuardOptions) {
    this.root = realRoot(root);
    const real = (folder: string): string => realPath(absolute(this.root, folder));
    this.writeRoots = [this.root, ...texts("writeRoots", writeRoots).map(real)];
    this.readRoots = [...this.writeRoots, ...texts("readRoots", readRoots).map(real)];
    this.#protected = new ProtectedPaths(this.writeRoots, texts("protect", protect), home);
  }

  /** A relative path starts at the root. Bound, so that it can be passed on as a `CheckPath`. */
  readonly check = (path: string, access: Access): Decision => {
    const real = this.locate(path, access);
    return typeof real === "string" ? this.judge(path, real, access) : real;
  };

  /**
   * The first step of `check`: the real path that the access would touch, or the refusal of a path that has none.
   * `realFolder` is a folder that the caller has resolved already, which spares looking at the path up to it.
   */
  locate(path: string, access: Access, realFolder?: string): string | Decision {
    if (typeof path !== "string") return invalid(`expected a string, got ${typeof path}`);
    if (path === "") return invalid("it is empty");
    if (path.length > MAX_PATH_LENGTH) return invalid(`it is longer than ${MAX_PATH_LENGTH} characters`);
    if (path.includes("\0")) return invalid("it holds a NUL byte");
    try {
      return (access === "delete" ? realEntry : realPath)(absolute(this.root, path), realFolder);
    } catch (error) {
      return invalid(`it cannot be resolved (${(error as NodeJS.ErrnoException).code})`);
    }
  }

  /** The second step, for a caller that also wants to show the real path to another guard. */
  judge(given: string, real: string, access: Access): Decision {
    if (access === "read") return this.readRoots.some((root) => isWithin(root, real)) ? INSIDE : outside(given, access);
    if (access !== "write" && access !== "delete") return invalid(`the access is not "read", "write" or "delete"`);

    if (this.#protected.has(real) || (given !== real && this.#protected.has(resolve(this.root, given)))) {
      return refuseProtected(`${show(given)} is protected and may not be changed.`);
    }
    const held = access === "delete" ? this.#protected.findUnder(real) : undefined;
    if (held && "protected" in held) {
      return refuseProtected(`${show(given)} may not be removed or moved: it holds ${held.protected}.`);
    }
    if (held) {
      const reason = `${show(given)} holds the git repository ${held.history}, whose commits may exist nowhere else.`;
      return { verdict: "deny", rule: "path.repository", reason, hint: "Ask the user to confirm it or to remove it." };
    }
    return this.writeRoots.some((root) => isWithin(root, real)) ? INSIDE : outside(given, access);
  }
}

/** Returns the real absolute path, which need not exist, or throws a `PolicyError` if it is not inside `root`. */
export function assertPathContained(root: string, path: string): string {
  const guard = new PathGuard({ root });
  const real = guard.locate(path, "read");
  if (typeof real !== "string") throw new PolicyError(real);
  const decision = guard.judge(path, real, "read");
  if (decision.verdict !== "allow") throw new PolicyError(decision);
  return real;
}

function realRoot(root: string): string {
  if (typeof root !== "string" || root === "") throw new TypeError("root: expected the path of a folder");
  const real = realPath(absolute(process.cwd(), root));
  // statSync throws Node's own ENOENT for a missing root.
  if (!statSync(real).isDirectory()) throw new TypeError(`root: expected a folder, got the file ${show(root)}`);
  return real;
}

function texts(option: string, list: readonly string[]): readonly string[] {
  if (Array.isArray(list) && list.every((item) => typeof item === "string" && item !== "")) return list;
  throw new TypeError(`${option}: expected a list of non-empty strings`);
}

function invalid(cause: string): Decision {
  return { verdict: "deny", rule: "path.invalid", reason: `The path is not valid: ${cause}.` };
}

function outside(given: string, access: Access): Decision {
  const [where, key] = access === "read" ? ["the workspace", "readRoots"] : ["the writable folders", "writeRoots"];
  return {
    verdict: "deny",
    rule: "path.outside",
    reason: `The ${access} of ${show(given)} leads outside ${where}.`,
    hint: `Work inside the workspace, or ask the user to add the folder to paths.${key}.`,
  };
}

function refuseProtected(reason: string): Decision {
  return { verdict: "deny", rule: "path.protected", reason, hint: "Ask the user to make this change." };
}

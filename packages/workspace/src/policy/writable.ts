import { posix, relative, sep } from "node:path";
import { isWithin } from "@asw/core";
import micromatch from "micromatch";

/** `paths.writable`: globs that start at the root. One that matches a folder covers all under it. */
export class WritablePaths {
  readonly #root: string;
  readonly #globs: WritableGlob[];

  constructor(root: string, globs: readonly string[]) {
    this.#root = root;
    this.#globs = globs.map(parseGlob);
  }

  /** Whether a real path may be changed, with all under it. The key says nothing about paths outside the root. */
  has(path: string): boolean {
    if (!isWithin(this.#root, path)) return true;
    const local = this.#local(path);
    return this.#globs.some(({ covers }) => covers(local));
  }

  /** Whether anything under a real folder may be changed. */
  mayHold(folder: string): boolean {
    const local = this.#local(folder);
    return this.has(folder) || this.#globs.some(({ base, rest }) => holds(local, base) || (rest && holds(base, local)));
  }

  #local(path: string): string {
    return relative(this.#root, path).replaceAll(sep, "/");
  }
}

/** Globs for what both lists allow. Where two globs overlap in a way that no glob can say, neither counts. */
export function commonGlobs(first: readonly string[], second: readonly string[]): string[] {
  const pairs = first.flatMap((one) => second.map((other) => [parseGlob(one), parseGlob(other)] as const));
  return [...new Set(pairs.flatMap(([one, other]) => narrowed(one, other) ?? narrowed(other, one) ?? []))];
}

interface WritableGlob {
  text: string;
  /** The folders before the first wildcard, and what follows them. `rest` is empty if all of `base` is meant. */
  base: string;
  rest: string;
  covers(local: string): boolean;
}

function parseGlob(text: string): WritableGlob {
  const plain = posix.normalize(`/${text.normalize()}`).replace(/^\/|\/$/g, "");
  const { base, glob } = micromatch.scan(plain, { unescape: true });
  if (glob === "" || glob === "**") return { text, base, rest: "", covers: (local) => holds(base, local.normalize()) };
  const matchers = [plain, `${plain}/**`].map((each) => micromatch.makeRe(each, { dot: true }));
  return { text, base, rest: glob, covers: (local) => matchers.some((matcher) => matcher.test(local.normalize())) };
}

/** The part of `inner` that `outer` covers. */
function narrowed(inner: WritableGlob, outer: WritableGlob): string | undefined {
  if (outer.covers(inner.base) || (inner.base === outer.base && inner.rest === outer.rest)) return inner.text;
  const reachesInto = outer.rest === "" && holds(inner.base, outer.base) && inner.rest.startsWith("**/");
  return reachesInto ? `${outer.text.replace(/\/(?:\*\*)?$/, "")}/${inner.rest}` : undefined;
}

/** Both are relative to the root, which is "". */
function holds(folder: string, path: string): boolean {
  return folder === "" || path === folder || path.startsWith(`${folder}/`);
}

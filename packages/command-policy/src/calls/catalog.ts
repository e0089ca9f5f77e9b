import { indexSpecs, type Named } from "./compile.js";
import type { ProgramSpec } from "./spec.js";
import { programProblem } from "./validate.js";

/** Our own tables. Each is built when a name is not found in those before it. */
export class BuiltInPrograms {
  readonly #unbuilt: (() => Readonly<Record<string, ProgramSpec>>)[];
  readonly #built = new Map<string, Named>();

  constructor(families: readonly (() => Readonly<Record<string, ProgramSpec>>)[]) {
    this.#unbuilt = [...families];
  }

  find(name: string): Named | undefined {
    while (!this.#built.has(name)) {
      const family = this.#unbuilt.shift();
      if (!family) return undefined;
      for (const [spelling, named] of indexSpecs(family())) this.#built.set(spelling, named);
    }
    return this.#built.get(name);
  }
}

/** The programs that we know, and those that the user describes. */
export class Catalog {
  readonly #builtIn: BuiltInPrograms;
  readonly #own: Map<string, Named>;

  constructor(builtIn: BuiltInPrograms, programs: Readonly<Record<string, ProgramSpec>> = {}) {
    this.#builtIn = builtIn;
    for (const [name, spec] of Object.entries(programs)) {
      const problem = programProblem(spec);
      if (problem) throw new TypeError(`programs.${name}: ${problem}`);
    }
    this.#own = indexSpecs(structuredClone(programs));
  }

  isOwn(name: string): boolean {
    return this.#own.has(name);
  }

  /** The user's description of the program and ours. Both apply, so a description can never hide known harm. */
  find(name: string): Named[] {
    // Some file systems ignore letter case, and many programs carry a version: python3.12, gcc-13.
    const ours =
      this.#builtIn.find(name) ?? this.#builtIn.find(name.toLowerCase()) ?? this.#builtIn.find(withoutVersion(name));
    const own = this.#own.get(name);
    return own ? (ours ? [ours, own] : [own]) : ours ? [ours] : [];
  }
}

function withoutVersion(name: string): string {
  return (
    /^(?:mkfs|python|pypy|pip|node|perl|ruby|php|lua|gcc|g\+\+|clang(?:\+\+|-format|-tidy)?)(?=-?[\d.]{1,12}$|\.\w+$)/.exec(
      name,
    )?.[0] ?? ""
  );
}

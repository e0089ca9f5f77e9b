import { wordSet } from "@asw/core";
import type { KnownPrograms } from "../model/policy.js";
import type { Named } from "../model/program.js";
import type { ProgramSpec } from "../model/spec.js";
import { indexSpecs, wordsOf } from "./compile.js";
import type { BuiltinSpec, Family } from "./family.js";
import { programProblem } from "./validate.js";

/** Listed apart from the tables, since asking those about the name of an ordinary script would build every one. */
const WORKSPACE_SCRIPTS = wordSet(`
  mvn mvnw gradle gradlew sbt ant setup.py django-admin manage.py rake rails bundle bundler artisan ace console
  asw asw.js asw.sh`);

/** Our own tables. Each is built when a name is not found in those before it. */
export class BuiltInPrograms {
  readonly #unbuilt: (() => Family)[];
  readonly #built = new Map<string, Named>();

  constructor(families: readonly (() => Family)[]) {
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

  isForStrict(name: string): boolean {
    const { strict }: BuiltinSpec = this.find(name)?.spec ?? {};
    return strict === true || wordsOf(strict).includes(name);
  }

  /** All spellings of a program stand in one table, so this builds no table after that program's. */
  isSpellingOf(spelling: string, name: string): boolean {
    return this.find(name) !== undefined && this.#built.get(spelling)?.name === name;
  }
}

export class Catalog implements KnownPrograms {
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

  isWorkspaceScript(name: string): boolean {
    return this.isOwn(name) || WORKSPACE_SCRIPTS.has(withoutSuffix(name));
  }

  /** A name with a colon is a part of a program, such as "python:venv". */
  isForStrict(name: string): boolean {
    const spellings = [name, name.toLowerCase(), withoutVersion(name)];
    return this.isOwn(name) || name.includes(":") || spellings.some((each) => this.#builtIn.isForStrict(each));
  }

  find(name: string): Named[] {
    // Some file systems ignore letter case, and many programs carry a version or a suffix: python3.12, gcc-13, git.exe.
    const ours =
      this.#builtIn.find(name) ?? this.#builtIn.find(withoutSuffix(name)) ?? this.#builtIn.find(withoutVersion(name));
    const own = this.#own.get(name);
    return own ? (ours ? [ours, own] : [own]) : ours ? [ours] : [];
  }

  /** Most words name no such program, which is told without a search. */
  isNameOf(word: string, name: string): boolean {
    const spellings = [word, withoutSuffix(word), withoutVersion(word)];
    const mayBe = this.isOwn(word) || spellings.some((each) => this.#builtIn.isSpellingOf(each, name));
    return mayBe && this.find(word)[0]?.name === name;
  }
}

function withoutSuffix(name: string): string {
  return name.toLowerCase().replace(/\.(?:exe|cmd)$/, "");
}

function withoutVersion(name: string): string {
  return (
    /^(?:mkfs|python|pypy|pip|node|perl|ruby|php|lua|gcc|g\+\+|clang(?:\+\+|-format|-tidy)?)(?=-?[\d.]{1,12}$|\.\w+$)/.exec(
      name,
    )?.[0] ?? ""
  );
}

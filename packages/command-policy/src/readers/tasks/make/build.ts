import { resolve } from "node:path";
import { isKnown } from "../../../model/text.js";
import type { Surroundings } from "../surroundings.js";
import type { Makefile } from "./makefile.js";
import { namesIn, type Rule } from "./rules.js";
import { logicalLines } from "./syntax.js";
import { TEXT_FUNCTIONS } from "./text-functions.js";
import { Variables } from "./variables.js";

/** A recipe that thousands of files share says nothing new after this many. */
const MAX_USES_OF_RECIPE = 10;
/** How many pattern rules may lead from a file that exists to a target. */
const MAX_CHAIN = 2;
const SOURCE_SUFFIXES = "o c cc C cpp f F m r p y l s S sh mod def w web tex texi texinfo".split(" ");

export interface BuildOptions {
  folder: string;
  isDryRun: boolean;
  remakesAll: boolean;
}

/** Judges the recipes that goals lead to. Any target may be out of date, since the line can touch a file first. */
export class Build {
  readonly #makefile: Makefile;
  readonly #world: Surroundings;
  readonly #options: BuildOptions;
  readonly #visited = new Set<string>();
  readonly #uses = new Map<readonly string[], number>();

  constructor(makefile: Makefile, world: Surroundings, options: BuildOptions) {
    this.#makefile = makefile;
    this.#world = world;
    this.#options = options;
  }

  /** Make brings its own files up to date first, even in a dry run. What it then reads in them is not known. */
  remakeOwnFile(name: string): void {
    const rules = this.#rulesOf(name).filter((rule) => rule.prerequisites.length > 0 || !this.#exists(name));
    if (rules.every(({ recipe }) => recipe.length === 0)) return;
    this.#world.cannotRead();
    new Build(this.#makefile, this.#world, { ...this.#options, isDryRun: false }).update(name, this.#makefile.globals);
  }

  /** A prerequisite sees the variables of the target that needs it. */
  update(target: string, outer: Variables): void {
    if (this.#visited.has(this.#world.count(target))) return;
    this.#visited.add(target);
    const { expander, rules } = this.#makefile;
    const assignments = rules.assignmentsFor(target);
    const scope = assignments.length > 0 ? new Variables(outer) : outer;
    for (const assignment of assignments) expander.assign(assignment, scope);
    const own = this.#rulesOf(target);
    const withRecipeFirst = [...own].sort((a, b) => Number(b.recipe.length > 0) - Number(a.recipe.length > 0));
    const prerequisites = withRecipeFirst.flatMap((rule) => this.#prerequisitesOf(target, rule, scope));
    for (const each of prerequisites) this.#world.nested(() => this.update(each, scope));
    if (prerequisites.length === 0 && this.#staysAsItIs(target)) return;
    for (const { recipe, stem } of own) {
      if (recipe.length > 0) this.#run(target, recipe, new Variables(scope, automatic(target, prerequisites, stem)));
    }
  }

  #rulesOf(target: string): readonly Rule[] {
    const { rules } = this.#makefile;
    const explicit = rules.of(target);
    if (!isKnown(target)) this.#world.cannotRead();
    if (!isKnown(target) || rules.isPhony(target) || explicit.some(({ recipe }) => recipe.length > 0)) return explicit;
    const patterns = this.#patternsThatApply(target, MAX_CHAIN);
    if (patterns.length > 0) return [...patterns, ...explicit];
    if (this.#world.isFullyRead && this.#mayUseBuiltInRule(target)) this.#world.cannotRead();
    if (explicit.length > 0 || this.#exists(target)) return explicit;
    const fallback = rules.of(".DEFAULT");
    if (fallback.length === 0 && !this.#makefile.files.includes(target)) this.#world.cannotRead();
    return fallback;
  }

  #patternsThatApply(target: string, chain: number): Rule[] {
    const { rules } = this.#makefile;
    this.#world.reserve(rules.patternCount * target.length);
    const canBeHad = (name: string): boolean =>
      name.includes("$") ||
      rules.of(name).length > 0 ||
      rules.isPhony(name) ||
      this.#exists(name) ||
      (chain > 0 && this.#patternsThatApply(name, chain - 1).length > 0);
    const fitting = rules.patternsFor(target);
    const specific = fitting.filter(({ matchesAnything }) => !matchesAnything);
    const candidates = specific.length > 0 || chain < MAX_CHAIN ? specific : fitting;
    return candidates.filter(({ prerequisites }) => prerequisites.every(canBeHad));
  }

  /** Make's own rules compile a file from another of the same stem, with programs that any variable can name. */
  #mayUseBuiltInRule(target: string): boolean {
    const stems = new Set([target, TEXT_FUNCTIONS.basename?.(target)]);
    const sources = [...stems].flatMap((stem) => SOURCE_SUFFIXES.map((suffix) => `${stem}.${suffix}`));
    return sources.some((name) => name !== target && this.#exists(name));
  }

  #prerequisitesOf(target: string, { prerequisites, stem }: Rule, scope: Variables): string[] {
    const { expander, rules } = this.#makefile;
    const text = this.#world.count(prerequisites.join(" "));
    const isExpandedAgain = text.includes("$") && rules.of(".SECONDEXPANSION").length > 0;
    const names = isExpandedAgain
      ? namesIn(expander.expand(text, new Variables(scope, automatic(target, [], stem))))
      : prerequisites;
    return names.flatMap((name) => (/[*?[]/.test(name) ? this.#world.glob(name, this.#options.folder) : name));
  }

  /** A rule without prerequisites, such as one that fetches a tool or copies `.env.example`, only makes a missing file. */
  #staysAsItIs(target: string): boolean {
    const { folder, remakesAll } = this.#options;
    return !remakesAll && !this.#makefile.rules.isPhony(target) && this.#world.isUntouched(resolve(folder, target));
  }

  #exists(name: string): boolean {
    return this.#world.glob(name, this.#options.folder).length > 0;
  }

  #run(target: string, recipe: readonly string[], scope: Variables): void {
    const uses = (this.#uses.get(recipe) ?? 0) + 1;
    this.#uses.set(recipe, uses);
    if (uses > MAX_USES_OF_RECIPE) {
      this.#world.cannotRead();
      return;
    }
    const commands = recipe.flatMap((written) => {
      const lines = logicalLines(this.#makefile.expander.expand(written, scope));
      const runsAnyway = /\$[({]MAKE[)}]/.test(written) || [written, ...lines].some((line) => /^[\s@-]*\+/.test(line));
      return this.#options.isDryRun && !runsAnyway ? [] : lines.map((line) => line.replace(/^[\s@+-]+/, ""));
    });
    const scripts = this.#makefile.rules.of(".ONESHELL").length > 0 ? [commands.join("\n")] : commands;
    const exported = this.#makefile.exported(scope);
    for (const code of scripts)
      if (code !== "") this.#world.judge(this.#makefile.stepOf(`the target ${target}`, code, scope, exported));
  }
}

/** `$@`, `$<` and the like, each with its folder and file part. */
function automatic(target: string, prerequisites: readonly string[], stem = ""): [string, string][] {
  const all = [...new Set(prerequisites)].join(" ");
  const values = { "@": target, "<": prerequisites[0] ?? "", "^": all, "+": all, "?": all, "*": stem };
  return Object.entries(values).flatMap(([name, value]): [string, string][] => [
    [name, value],
    [`${name}D`, value.replace(/\S+/g, (word) => word.slice(0, Math.max(0, word.lastIndexOf("/"))) || ".")],
    [`${name}F`, value.replace(/\S+/g, (word) => word.slice(word.lastIndexOf("/") + 1))],
  ]);
}

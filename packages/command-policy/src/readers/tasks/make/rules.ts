import type { Assignment } from "./assignment.js";
import { stemOf, withStem, wordsOf } from "./syntax.js";

export interface Rule {
  prerequisites: string[];
  /** Its lines, not yet expanded. The targets of one rule share it. */
  recipe: string[];
  stem?: string;
}

/** The rules of a Makefile, by target. */
export class Rules {
  /** The first target that can be a default goal. */
  first: string | undefined;
  readonly #explicit = new Map<string, Rule[]>();
  readonly #patterns: (Rule & { target: string })[] = [];
  readonly #assignments = new Map<string, Assignment[]>();
  readonly #patternAssignments: { target: string; assignment: Assignment }[] = [];
  readonly #phony = new Set<string>();

  /** Takes the expanded text on each side of the colon. Returns the recipe, for the lines that follow. */
  add(targets: string, rest: string): string[] {
    const recipe: string[] = [];
    const colon = rest.indexOf(":");
    const staticPattern = colon < 0 ? undefined : normal(rest.slice(0, colon).trim());
    const prerequisites = namesIn(rest.slice(colon + 1).replace("|", " "));
    for (const target of namesIn(targets)) {
      const stem = staticPattern && stemOf(staticPattern, target);
      const needed = stem ? prerequisites.map((each) => withStem(each, stem)) : prerequisites;
      const [, from, to = ""] = /^(\.[a-zA-Z]\w{0,3})(\.\w{1,4})?$/.exec(target) ?? [];
      if (from) this.#patterns.push({ target: `%${to}`, prerequisites: [`%${from}`], recipe });
      if (target === ".PHONY") for (const name of needed) this.#phony.add(name);
      else if (target.includes("%")) this.#patterns.push({ target, prerequisites, recipe });
      else append(this.#explicit, target, { prerequisites: needed, recipe, stem });
      if (!target.includes("%") && (!target.startsWith(".") || target.includes("/"))) this.first ??= target;
    }
    return recipe;
  }

  addAssignment(targets: string, assignment: Assignment): void {
    for (const target of namesIn(targets)) {
      if (target.includes("%")) this.#patternAssignments.push({ target, assignment });
      else append(this.#assignments, target, assignment);
    }
  }

  isPhony(target: string): boolean {
    return this.#phony.has(target);
  }

  of(target: string): readonly Rule[] {
    return this.#explicit.get(target) ?? [];
  }

  /** How many entries each look at the patterns goes through. */
  get patternCount(): number {
    return this.#patterns.length + this.#patternAssignments.length;
  }

  /** The pattern rules that fit, filled in. A pattern without a slash is matched against the file's name alone. */
  patternsFor(target: string): (Rule & { matchesAnything: boolean })[] {
    return this.#patterns.flatMap(({ target: pattern, prerequisites, recipe }) => {
      const folder = pattern.includes("/") ? "" : target.slice(0, target.lastIndexOf("/") + 1);
      const stem = stemOf(pattern, target.slice(folder.length));
      if (!stem || recipe.length === 0) return [];
      const needed = prerequisites.map((each) => (each.includes("%") ? folder + withStem(each, stem) : each));
      return { prerequisites: needed, recipe, stem: folder + stem, matchesAnything: pattern === "%" };
    });
  }

  assignmentsFor(target: string): Assignment[] {
    const byPattern = this.#patternAssignments.filter((each) => stemOf(each.target, target) !== undefined);
    return [...byPattern.map(({ assignment }) => assignment), ...(this.#assignments.get(target) ?? [])];
  }
}

export function namesIn(text: string): string[] {
  return wordsOf(text).map(normal);
}

function normal(name: string): string {
  return name.replace(/^(?:\.\/+)+(?=.)/, "");
}

function append<T>(lists: Map<string, T[]>, key: string, item: T): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

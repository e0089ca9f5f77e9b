import { resolve } from "node:path";
import { hasHole, isKnown, UNKNOWN } from "../../../model/text.js";
import type { Step, Surroundings } from "../surroundings.js";
import { parseAssignment, withoutModifiers } from "./assignment.js";
import { Conditionals } from "./conditionals.js";
import { Expander } from "./expander.js";
import { namesIn, Rules } from "./rules.js";
import { indexOutsideReferences, joined, logicalLines, withoutComment, wordsOf } from "./syntax.js";
import { type Variable, Variables } from "./variables.js";

const BUILT_IN: Readonly<Record<string, string>> = {
  ...{ MAKE: "make", MAKE_VERSION: "4.4", ".SHELLFLAGS": "-c", RM: "rm -f", AR: "ar", ARFLAGS: "rv", AS: "as" },
  ...{ CC: "cc", CXX: "g++", CPP: "cc -E", LD: "ld", LEX: "lex", YACC: "yacc" },
};

/** What make knows once it has read its files: the variables and the rules. */
export class Makefile {
  readonly globals = new Variables();
  readonly rules = new Rules();
  readonly expander: Expander;
  /** Every file that was named, found or not, since make first tries to bring them up to date. */
  readonly files: string[] = [];
  readonly #world: Surroundings;
  readonly #folder: string;
  readonly #includeFolders: readonly string[];
  #exportsAll = false;
  #hasReadSecrets = false;

  constructor(world: Surroundings, folder: string, includeFolders: readonly string[]) {
    this.#world = world;
    this.#folder = folder;
    this.#includeFolders = includeFolders;
    this.expander = new Expander({
      world,
      folder,
      inherited: (name) => this.#inherited(name),
      evaluate: (text, scope) => this.evaluate(text, scope),
      shell: (code, scope) =>
        world
          .judge(this.stepOf("$(shell)", code, scope, new Map()))
          .trimEnd()
          .replaceAll("\n", " "),
    });
    this.set("SHELL", "/bin/sh");
    this.set("CURDIR", folder);
  }

  set(name: string, value: string): void {
    this.globals.own.set(name, { value, isRecursive: false, origin: "file" });
  }

  include(name: string, isOptional: boolean): void {
    this.files.push(name);
    const places = hasHole(name) ? [] : [this.#folder, ...this.#includeFolders];
    const text = places
      .map((folder) => this.#world.read(resolve(this.#folder, folder, name)))
      .find((each) => each !== undefined);
    if (typeof text === "string") {
      this.set("MAKEFILE_LIST", `${this.globals.get("MAKEFILE_LIST")?.value ?? ""} ${name}`);
      this.#world.nested(() => this.evaluate(text, this.globals));
    } else if (text) this.#hasReadSecrets = true;
    else if (!isOptional || hasHole(name)) this.#world.cannotRead();
  }

  evaluate(text: string, scope: Variables): void {
    const conditionals = new Conditionals(this.expander, this.#world, scope);
    const lines = logicalLines(text).values();
    let recipe: string[] | undefined;
    for (const written of lines) {
      const prefix = this.globals.get(".RECIPEPREFIX")?.value[0] ?? "\t";
      if (this.#world.count(written).startsWith(prefix) && recipe) {
        if (!conditionals.isSkipping) recipe.push(written.slice(1).replaceAll(`\\\n${prefix}`, "\\\n"));
        continue;
      }
      const line = withoutComment(joined(written)).trimStart();
      const assignment = parseAssignment(line) ?? definitionAt(line, lines);
      if (line === "" || (!assignment && conditionals.take(line.trimEnd())) || conditionals.isSkipping) continue;
      if (assignment) this.expander.assign(assignment, this.globals, scope);
      recipe = assignment || this.#directive(line, scope) ? undefined : this.#rule(line, written, scope);
    }
  }

  /** The process in which make runs shell code. */
  stepOf(title: string, code: string, scope: Variables, exported = this.exported(scope)): Step {
    const shell = ["SHELL", ".SHELLFLAGS"].flatMap((name) => wordsOf(this.expander.valueOf(name, scope)));
    return { title, argv: [...shell, code], folder: this.#folder, exported };
  }

  exported(scope: Variables): Map<string, string> {
    const { levels } = scope;
    const said = new Map(levels.flatMap(({ exports }) => [...exports]));
    const exportsAll = this.#exportsAll || this.rules.of(".EXPORT_ALL_VARIABLES").length > 0;
    const isExported = ([name, { origin }]: [string, Variable]): boolean =>
      said.get(name) ??
      (name !== "SHELL" &&
        origin !== "automatic" &&
        (exportsAll || origin === "command line" || this.#world.variable(name) !== undefined));
    const names = levels.flatMap(({ own }) => [...own].filter(isExported).map(([name]) => name));
    this.#world.reserve(levels.reduce((sum, { own }) => sum + own.size, 0));
    return new Map(
      names.filter((name) => /^\w+$/.test(name)).map((name) => [name, this.expander.valueOf(name, scope)]),
    );
  }

  #inherited(name: string): Variable | undefined {
    const value = this.#world.variable(name);
    if (value !== undefined) return { value, isRecursive: true, origin: "environment" };
    const builtIn = Object.hasOwn(BUILT_IN, name) ? BUILT_IN[name] : undefined;
    const fallback = builtIn ?? (this.#hasReadSecrets && /^[A-Za-z]\w*$/.test(name) ? UNKNOWN : undefined);
    return fallback === undefined ? undefined : { value: fallback, isRecursive: false, origin: "default" };
  }

  /** Returns whether the line was a directive. */
  #directive(line: string, scope: Variables): boolean {
    const [start, keyword] =
      /^(?:override\s+)?([-s]?include|(?:un)?export|undefine|vpath|-?load)(?:\s+(?![\s:])|\s*$)/.exec(line) ?? [""];
    if (keyword === undefined) return false;
    const names = namesIn(this.expander.expand(line.slice(start.length), scope));
    if (keyword.endsWith("export") && start === line) this.#exportsAll = keyword === "export";
    for (const name of names) {
      if (keyword.endsWith("export")) this.globals.exports.set(name, keyword === "export");
      else if (keyword === "undefine") this.globals.own.delete(name);
      else if (!keyword.endsWith("include")) this.#world.cannotRead();
      else
        for (const file of /[*?[]/.test(name) ? this.#world.glob(name, this.#folder) : [name])
          this.include(file, keyword !== "include");
    }
    return true;
  }

  /** Returns the rule's recipe, if the line is a rule. A line of function calls alone expands to nothing. */
  #rule(line: string, written: string, scope: Variables): string[] | undefined {
    const expand = (text: string): string => this.expander.expand(text, scope);
    const colon = indexOutsideReferences(line, ":");
    if (colon < 0) {
      const expanded = expand(line).trim();
      if (expanded.includes(":") && !expanded.includes("$")) return this.#rule(expanded, expanded, scope);
      if (expanded !== "") this.#world.cannotRead();
      return undefined;
    }
    const targets = expand(line.slice(0, colon).replace(/&$/, ""));
    const rest = line.slice(line[colon + 1] === ":" ? colon + 2 : colon + 1);
    if (!isKnown(targets) || targets.includes("\\")) this.#world.cannotRead();
    const semicolon = indexOutsideReferences(rest, ";");
    const assignment = parseAssignment(rest);
    if (assignment && !assignment.name.includes(";")) {
      const { operator, value } = assignment;
      const settled = operator.includes(":") ? expand(value).replaceAll("$", "$$$$") : value;
      this.rules.addAssignment(targets, { ...assignment, value: settled });
      return undefined;
    }
    const prerequisites = expand(semicolon < 0 ? rest : rest.slice(0, semicolon));
    this.#world.reserve(wordsOf(targets).length * (prerequisites.includes(":") ? prerequisites.length : 1));
    const recipe = this.rules.add(targets, prerequisites);
    // The recipe after a semicolon keeps what would otherwise be a comment.
    if (semicolon >= 0) recipe.push(written.slice(indexOutsideReferences(written, ";") + 1));
    return recipe;
  }
}

/** Reads `define NAME` and takes the lines up to its `endef`. */
function definitionAt(line: string, lines: Iterator<string>): ReturnType<typeof parseAssignment> {
  const { rest, ...modifiers } = withoutModifiers(line);
  if (!/^define\s/.test(rest)) return undefined;
  const head = rest.slice("define".length).trim();
  const body: string[] = [];
  let depth = 1;
  for (let next = lines.next(); !next.done; next = lines.next()) {
    if (/^ *define\s/.test(next.value)) depth++;
    if (/^ *endef(?:[\s#]|$)/.test(next.value) && --depth === 0) break;
    body.push(joined(next.value));
  }
  return { ...(parseAssignment(head) ?? { name: head, operator: "=" }), ...modifiers, value: body.join("\n") };
}

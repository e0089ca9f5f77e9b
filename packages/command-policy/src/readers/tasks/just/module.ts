import { dirname, resolve } from "node:path";
import { isKnown } from "../../../model/text.js";
import type { Step, Surroundings } from "../surroundings.js";
import { Evaluator, type EvaluatorSetup, isForThisSystem, type Locals } from "./evaluator.js";
import { type Dependency, type Justfile, type Recipe, readJustfile } from "./justfile.js";

interface ModuleSetup extends EvaluatorSetup {
  /** Just then prints a recipe's lines instead of running them, but still runs each `shell()` that fills them in. */
  isDryRun: boolean;
}

/** A justfile whose recipes are being judged. */
export class Module {
  readonly #justfile: Justfile;
  readonly #world: Surroundings;
  readonly #setup: ModuleSetup;
  readonly #evaluator: Evaluator;
  readonly #exported: Locals;
  readonly #done = new Set<string>();

  constructor(justfile: Justfile, world: Surroundings, setup: ModuleSetup) {
    this.#justfile = justfile;
    this.#world = world;
    this.#setup = setup;
    this.#evaluator = new Evaluator(justfile, world, setup);
    const named = ["dotenv-path", "dotenv-filename"].flatMap((name) => this.#evaluator.program(name, []));
    const loadsSettings =
      named.length > 0 || justfile.settings.has("dotenv-load") || justfile.settings.has("dotenv-required");
    // Variables from a file that the agent can write may change what a recipe does.
    if (loadsSettings && typeof world.read(resolve(this.#evaluator.folder, named[0] ?? ".env")) === "string")
      world.cannotRead();
    this.#exported = this.#evaluator.exported();
  }

  /** Whether just turns to a justfile further up for this name. */
  passesOn(name: string): boolean {
    const { recipes, aliases, modules, settings } = this.#justfile;
    return settings.has("fallback") && !recipes.has(name) && !aliases.has(name) && !modules.has(name);
  }

  /** Judges the recipe that the words start with, or the default one. Returns the words that it did not take. */
  run(words: readonly string[]): readonly string[] {
    const [written = this.#defaultName(), ...others] = words;
    const [first = "", ...inner] = written.split("::");
    const [name = "", ...rest] = [...(this.#justfile.aliases.get(first) ?? [first]), ...inner, ...others];
    const module = this.#module(name);
    if (module) return this.#world.nested(() => module.run(rest));
    const recipes = this.#justfile.recipes.get(name)?.filter(({ attributes }) => isForThisSystem(attributes)) ?? [];
    if (recipes.length === 0) this.#world.cannotRead();
    let taken = 0;
    for (const recipe of recipes) {
      taken = recipe.parameters.some(({ isVariadic }) => isVariadic) ? rest.length : recipe.parameters.length;
      this.#world.nested(() => this.#runRecipe(recipe, rest.slice(0, taken)));
    }
    return rest.slice(taken);
  }

  #defaultName(): string {
    const all = [...this.#justfile.recipes.values()].flat().filter(({ attributes }) => isForThisSystem(attributes));
    return (all.find(({ attributes }) => attributes.has("default")) ?? all[0])?.name ?? "";
  }

  #module(name: string): Module | undefined {
    for (const path of this.#justfile.modules.get(name) ?? []) {
      const justfile = readJustfile(path, this.#world);
      if (justfile)
        return new Module(justfile, this.#world, { ...this.#setup, folder: dirname(path), overrides: new Map() });
    }
    return undefined;
  }

  #runRecipe(recipe: Recipe, args: readonly string[]): void {
    const key = this.#world.count(JSON.stringify([recipe.name, recipe.body, args]));
    if (this.#done.has(key)) return;
    this.#done.add(key);
    const locals = new Map<string, string>();
    for (const [at, { name, isVariadic, fallback }] of recipe.parameters.entries()) {
      const given = at < args.length ? args.slice(at, isVariadic ? undefined : at + 1).join(" ") : undefined;
      locals.set(name, given ?? (fallback ? this.#evaluator.value(fallback, locals) : ""));
    }
    const runDependency = ({ path, args: expressions }: Dependency): void => {
      this.run([path.join("::"), ...expressions.map((each) => this.#evaluator.value(each, locals))]);
    };
    recipe.before.forEach(runDependency);
    const steps = this.#stepsOf(recipe, args, locals);
    if (!this.#setup.isDryRun) for (const step of steps) this.#world.judge(step);
    recipe.after.forEach(runDependency);
  }

  #stepsOf(recipe: Recipe, args: readonly string[], locals: Locals): Step[] {
    const { name, attributes, body } = recipe;
    const evaluator = this.#evaluator;
    const attribute = (key: string): string[] | undefined =>
      attributes.get(key)?.map((each) => evaluator.value(each, locals));
    const isOn = (key: string): boolean => attributes.has(key) || this.#justfile.settings.has(key);
    const [subfolder = "."] = attribute("working-directory") ?? [];
    const folder = attributes.has("no-cd") ? this.#setup.startFolder : resolve(evaluator.folder, subfolder);
    if (!isKnown(folder) || attributes.has("env")) this.#world.cannotRead();
    const passed = recipe.parameters.filter(({ isExported }) => isExported || isOn("export"));
    const exported = new Map([
      ...this.#exported,
      ...passed.map((each) => [each.name, locals.get(each.name) ?? ""] as const),
    ]);
    const common = { title: `the recipe ${name}`, folder, exported };
    const positional = isOn("positional-arguments") ? [...args, ...[...locals.values()].slice(args.length)] : [];

    const text = evaluator.interpolate(body.join("\n"), locals);
    const script = attribute("script");
    const interpreter =
      /^#!(.*)/.exec(text)?.[1]?.match(/\S+/g) ??
      (script?.length === 0 ? evaluator.program("script-interpreter", ["sh", "-eu"]) : script);
    if (interpreter) return [{ ...common, argv: [...interpreter, "/dev/stdin", ...positional], input: text }];
    const lines = body
      .join("\n")
      .replace(/\\\n[ \t]*/g, "")
      .split("\n");
    const commands = lines
      .map((line) => evaluator.interpolate(line.replace(/^[@?-]{1,3}/, ""), locals))
      .filter((code) => code.trim() !== "");
    return commands.map((code) => ({ ...evaluator.shellStep(name, [code, name, ...positional]), ...common }));
  }
}

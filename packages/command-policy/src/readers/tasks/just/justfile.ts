import { dirname, resolve } from "node:path";
import type { Surroundings } from "../surroundings.js";
import { type Expression, parseExpression, parseList, parseValue, unindented } from "./expressions.js";
import { JustSyntaxError, Tokens } from "./tokens.js";

export interface Parameter {
  name: string;
  isVariadic: boolean;
  isExported: boolean;
  fallback?: Expression;
}

export interface Dependency {
  /** The modules that lead to the recipe, and then its name. */
  path: string[];
  args: Expression[];
}

export interface Recipe {
  name: string;
  attributes: Map<string, Expression[]>;
  parameters: Parameter[];
  before: Dependency[];
  after: Dependency[];
  body: string[];
}

/** One justfile or module, with all that it imports. */
export interface Justfile {
  path: string;
  /** A name has several recipes where each is for another system. */
  recipes: Map<string, Recipe[]>;
  variables: Map<string, { value: Expression; isExported: boolean }>;
  aliases: Map<string, string[]>;
  /** The files in which each module may lie. */
  modules: Map<string, string[]>;
  /** A switch that is on has no values. */
  settings: Map<string, Expression[]>;
}

export const JUSTFILE_NAMES = ["justfile", "Justfile", "JUSTFILE", ".justfile", ".Justfile"];

/** Undefined if there is no such file. */
export function readJustfile(path: string, world: Surroundings): Justfile | undefined {
  const justfile = {
    path,
    recipes: new Map(),
    variables: new Map(),
    aliases: new Map(),
    modules: new Map(),
    settings: new Map(),
  };
  return readInto(justfile, path, world, new Set()) ? justfile : undefined;
}

function readInto(justfile: Justfile, path: string, world: Surroundings, seen: Set<string>): boolean {
  const text = world.read(path);
  if (typeof text !== "string") return false;
  seen.add(path);
  const tokens = new Tokens(world.count(text).replace(/^\uFEFF|\r(?=\n)/g, ""));
  const imports: { file: string; isOptional: boolean }[] = [];
  while (tokens.peek() !== "") {
    try {
      if (tokens.take("\n")) continue;
      const attributes = readAttributes(tokens);
      if (tokens.peek() === "import" && tokens.isNextFollowedBy(/^\??\s+x?['"]/)) {
        tokens.next();
        const isOptional = tokens.take("?") !== undefined;
        imports.push({ file: resolve(dirname(path), literal(parseValue(tokens))), isOptional });
      } else if (!readDeclaration(justfile, tokens, dirname(path))) {
        const recipe = readRecipe(tokens, attributes);
        const namesakes = justfile.recipes.get(recipe.name) ?? [];
        namesakes.push(recipe);
        justfile.recipes.set(recipe.name, namesakes);
      }
    } catch (error) {
      if (!(error instanceof JustSyntaxError)) throw error;
      // It may be syntax of a newer just, so the other recipes are still read.
      world.cannotRead();
      tokens.takeBody();
    }
  }
  for (const { file, isOptional } of imports) {
    if (!seen.has(file) && !world.nested(() => readInto(justfile, file, world, seen)) && !isOptional)
      world.cannotRead();
  }
  return true;
}

/** Returns false if what follows is a recipe, which may be named like any keyword. */
function readDeclaration({ variables, aliases, modules, settings }: Justfile, tokens: Tokens, folder: string): boolean {
  const isKeyword =
    !tokens.isNextFollowedBy(/^\s*:=/) && tokens.isNextFollowedBy(/^\??[ \t]+[\w-]+[ \t]*(?::=|[\n#'"]|$)/);
  const keyword = isKeyword ? tokens.take("export", "unexport", "alias", "set", "mod", "eager") : undefined;
  if (!keyword && !tokens.isNextFollowedBy(/^[ \t]*:=/)) return false;
  tokens.take("?");
  const name = tokens.name();
  const hasValue = tokens.take(":=") !== undefined;
  if (keyword === "alias") aliases.set(name, readPath(tokens));
  else if (keyword === "mod") {
    const given = /^x?['"]/.test(tokens.peek()) ? literal(parseValue(tokens)) : undefined;
    const files = [
      given ?? `${name}.just`,
      ...["mod.just", ...JUSTFILE_NAMES].map((file) => `${given ?? name}/${file}`),
    ];
    modules.set(
      name,
      files.map((file) => resolve(folder, file)),
    );
  } else if (keyword !== "set") {
    if (hasValue) variables.set(name, { value: parseExpression(tokens), isExported: keyword === "export" });
  } else if (!hasValue || tokens.take("true")) settings.set(name, []);
  else if (!tokens.take("false"))
    settings.set(name, tokens.take("[") ? parseList("]", tokens) : [parseExpression(tokens)]);
  return true;
}

function readAttributes(tokens: Tokens): Recipe["attributes"] {
  const attributes: Recipe["attributes"] = new Map();
  while (tokens.take("[")) {
    do {
      const name = tokens.name();
      attributes.set(name, tokens.take("(") ? parseList(")", tokens) : tokens.take(":") ? [parseValue(tokens)] : []);
    } while (tokens.take(","));
    tokens.expect("]");
    while (tokens.peek() === "\n") tokens.next();
  }
  return attributes;
}

function readRecipe(tokens: Tokens, attributes: Recipe["attributes"]): Recipe {
  tokens.take("@");
  const name = tokens.name();
  const parameters: Parameter[] = [];
  while (!tokens.take(":")) {
    const [isVariadic, isExported] = [tokens.take("*", "+") !== undefined, tokens.take("$") !== undefined];
    parameters.push({
      isVariadic,
      isExported,
      name: tokens.name(),
      fallback: tokens.take("=") ? parseValue(tokens) : undefined,
    });
  }
  const before = readDependencies(tokens);
  const after = tokens.take("&&") ? readDependencies(tokens) : [];
  if (tokens.peek() !== "\n" && tokens.peek() !== "") throw new JustSyntaxError("expected the end of the line");
  return { name, attributes, parameters, before, after, body: unindented(tokens.takeBody()) };
}

function readDependencies(tokens: Tokens): Dependency[] {
  const dependencies: Dependency[] = [];
  while (tokens.isAtName || tokens.peek() === "(") {
    const hasArguments = tokens.take("(") !== undefined;
    dependencies.push({ path: readPath(tokens), args: hasArguments ? parseList(")", tokens) : [] });
  }
  return dependencies;
}

function readPath(tokens: Tokens): string[] {
  const path = [tokens.name()];
  while (tokens.take("::")) path.push(tokens.name());
  return path;
}

function literal(expression: Expression): string {
  if (expression.kind !== "text") throw new JustSyntaxError("expected plain text");
  return expression.text;
}

import { basename, dirname, join, resolve } from "node:path";
import { quote } from "@asw/core/processes";
import { isKnown, SOME_NAME, SOME_NUMBER, UNKNOWN } from "../../../model/text.js";
import type { Step, Surroundings } from "../surroundings.js";
import { type Expression, parseExpression } from "./expressions.js";
import type { Justfile } from "./justfile.js";
import { Tokens } from "./tokens.js";

export type Locals = ReadonlyMap<string, string>;

const SYSTEM = { darwin: "macos", win32: "windows" }[process.platform as string] ?? process.platform;
/** Terminal colours, which are only ever printed. */
const COLOUR =
  /^(?:CLEAR|NORMAL|BOLD|ITALIC|UNDERLINE|INVERT|HIDE|STRIKETHROUGH|(?:BG_)?(?:BLACK|RED|GREEN|YELLOW|BLUE|MAGENTA|CYAN|WHITE))$/;
const TEXT_FUNCTIONS: Readonly<Record<string, (...args: string[]) => string>> = {
  "+": (left, right) => left + right,
  "/": (left, right) => `${left}/${right}`,
  join: (...parts) => join(...parts),
  quote: (text) => quote(text.replaceAll("\0", "")),
  trim: (text) => text.trim(),
  lowercase: (text) => text.toLowerCase(),
  uppercase: (text) => text.toUpperCase(),
  file_name: (path) => (isKnown(path) ? basename(path) : UNKNOWN),
  parent_directory: (path) => (isKnown(path) ? dirname(path) : UNKNOWN),
  just_executable: () => "just",
  os: () => SYSTEM,
  os_family: () => (SYSTEM === "windows" ? SYSTEM : "unix"),
  arch: () => SOME_NAME,
  uuid: () => SOME_NAME,
  num_cpus: () => SOME_NUMBER,
  error: () => "",
};

export interface EvaluatorSetup {
  /** Where recipes run. */
  folder: string;
  /** Where just was started. */
  startFolder: string;
  overrides: Locals;
}

/** Gives the values of one justfile's expressions, and judges the commands in them. */
export class Evaluator {
  readonly folder: string;
  readonly #justfile: Justfile;
  readonly #world: Surroundings;
  readonly #startFolder: string;
  readonly #values: Map<string, string>;

  constructor(justfile: Justfile, world: Surroundings, { folder, startFolder, overrides }: EvaluatorSetup) {
    this.#justfile = justfile;
    this.#world = world;
    this.#startFolder = startFolder;
    this.#values = new Map(overrides);
    const [setting] = justfile.settings.get("working-directory") ?? [];
    this.folder = resolve(folder, setting?.kind === "text" ? setting.text : setting ? UNKNOWN : ".");
  }

  /** Just evaluates every variable before it runs anything. */
  exported(): Map<string, string> {
    const { variables, settings } = this.#justfile;
    const all = [...variables].map(([name, { isExported }]) => ({ name, isExported, value: this.#variable(name) }));
    return new Map(
      all.filter(({ isExported }) => isExported || settings.has("export")).map(({ name, value }) => [name, value]),
    );
  }

  value(expression: Expression, locals: Locals = new Map()): string {
    if (expression.kind === "text") return expression.text;
    if (expression.kind === "backtick") return this.#output([expression.code]);
    if (expression.kind === "variable")
      return this.#world.count(locals.get(expression.name) ?? this.#variable(expression.name));
    return this.#world.count(this.#world.nested(() => this.#call(expression.name, expression.args, locals)));
  }

  /** Fills in the `{{…}}` of a recipe's text. */
  interpolate(text: string, locals: Locals): string {
    let [result, start] = ["", 0];
    for (let at = text.indexOf("{{"); at >= 0; at = text.indexOf("{{", start)) {
      result += text.slice(start, at);
      const tokens = new Tokens(text, at + 2);
      const isEscape = text.startsWith("{{{{", at);
      result += isEscape ? "{{" : this.value(parseExpression(tokens), locals);
      if (!isEscape) tokens.expect("}}");
      start = isEscape ? at + 4 : tokens.position;
    }
    return this.#world.count(result + text.slice(start));
  }

  /** A setting that lists a program and its first arguments. */
  program(setting: string, fallback: readonly string[]): readonly string[] {
    return this.#justfile.settings.get(setting)?.map((each) => this.value(each)) ?? fallback;
  }

  shellStep(title: string, words: readonly string[]): Step {
    return {
      title,
      argv: [...this.program("shell", ["sh", "-cu"]), ...words],
      folder: this.folder,
      exported: new Map(),
    };
  }

  #output(words: readonly string[]): string {
    return this.#world.judge(this.shellStep("a backtick of the justfile", words)).replace(/\n$/, "");
  }

  #variable(name: string): string {
    const expression = this.#justfile.variables.get(name)?.value;
    const value =
      this.#values.get(name) ??
      (expression && this.#world.nested(() => this.value(expression))) ??
      (COLOUR.test(name) ? "" : UNKNOWN);
    this.#values.set(name, value);
    return value;
  }

  #call(name: string, expressions: readonly Expression[], locals: Locals): string {
    const argument = (at: number): string => (expressions[at] ? this.value(expressions[at], locals) : "");
    const guess = (): boolean =>
      this.#world.guess(this.#world.count(JSON.stringify([name, expressions[0], [...locals]])));
    if (name === "if" || name === "&&" || name === "||") {
      const first = argument(0);
      const holds = isKnown(first) ? first !== "" : guess();
      if (name === "if") return argument(holds ? 1 : 2);
      return holds === (name === "&&") ? argument(1) : first;
    }
    const args = expressions.map((_, at) => argument(at));
    const [first = "", second] = args;
    if (name === "==" || name === "!=")
      return isKnown(args.join("")) ? ((first === second) === (name === "==") ? "true" : "") : UNKNOWN;
    if (name === "shell") return this.#output([first, ...args]);
    if (/^env(?:_var(?:_or_default)?)?$/.test(name)) return this.#world.variable(first) ?? second ?? UNKNOWN;
    if (/^invocation_dir/.test(name)) return this.#startFolder;
    if (/^(?:justfile|source|module)_dir/.test(name)) return dirname(this.#justfile.path);
    if (/^home_dir/.test(name)) return this.#world.variable("HOME") ?? UNKNOWN;
    if (name === "justfile" || name === "source_file") return this.#justfile.path;
    // These read a file that no shell command names.
    if (name === "" || name === "read" || name.endsWith("_file")) this.#world.cannotRead();
    const textFunction = Object.hasOwn(TEXT_FUNCTIONS, name) ? TEXT_FUNCTIONS[name] : undefined;
    return textFunction && args.length >= textFunction.length ? textFunction(...args) : UNKNOWN;
  }
}

/** Whether a recipe with these attributes exists on this system. */
export function isForThisSystem(attributes: ReadonlyMap<string, unknown>): boolean {
  const named = ["linux", "macos", "windows", "unix", "openbsd"].filter((system) => attributes.has(system));
  return named.length === 0 || named.includes(SYSTEM) || (named.includes("unix") && SYSTEM !== "windows");
}

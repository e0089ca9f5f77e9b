import { resolve } from "node:path";
import { hasHole, isKnown, UNKNOWN } from "../../../model/text.js";
import type { Surroundings } from "../surroundings.js";
import type { Assignment } from "./assignment.js";
import { endOfReference, indexOutsideReferences, splitArguments, wordsOf } from "./syntax.js";
import { mapWords, replacePattern, TEXT_FUNCTIONS } from "./text-functions.js";
import { type Origin, type Variable, Variables } from "./variables.js";

/** The functions that need more than their arguments' text, each with the most arguments that it takes. */
const OTHER_FUNCTIONS: Readonly<Record<string, number>> = {
  ...{ if: 3, or: 999, and: 999, foreach: 3, call: 999, eval: 1, value: 1, origin: 1, flavor: 1 },
  ...{ shell: 1, wildcard: 1, abspath: 1, realpath: 1, file: 2, let: 1, intcmp: 1, guile: 1 },
};

/** What expanding needs from the Makefile that is being read. */
export interface ExpanderSetup {
  world: Surroundings;
  folder: string;
  /** What a variable that no Makefile sets may still be. */
  inherited(name: string): Variable | undefined;
  evaluate(text: string, scope: Variables): void;
  shell(code: string, scope: Variables): string;
}

/** Expands make's references and functions. */
export class Expander {
  readonly #setup: ExpanderSetup;
  readonly #world: Surroundings;

  constructor(setup: ExpanderSetup) {
    this.#setup = setup;
    this.#world = setup.world;
  }

  expand(text: string, scope: Variables): string {
    let [result, start] = ["", 0];
    for (let at = this.#world.count(text).indexOf("$"); at >= 0; at = text.indexOf("$", start)) {
      const end = endOfReference(text, at);
      const inside = end === at + 1 ? text.charAt(end) : text.slice(at + 2, end);
      const value =
        inside === "$" ? "$" : this.#world.nested(() => this.#reference(inside, text.charAt(at + 1), scope));
      result += text.slice(start, at) + this.#world.count(value);
      start = end + 1;
    }
    return this.#world.count(result + text.slice(start));
  }

  lookUp(name: string, scope: Variables): Variable | undefined {
    return scope.get(name) ?? this.#setup.inherited(name);
  }

  valueOf(name: string, scope: Variables): string {
    if (!isKnown(name)) return UNKNOWN;
    const variable = this.lookUp(name, scope);
    return variable?.isRecursive ? this.expand(variable.value, scope) : (variable?.value ?? "");
  }

  /** Sets a variable in `into`, with its name and value as they expand in `scope`. */
  assign(assignment: Assignment, into: Variables, scope = into, from: Origin = "file"): void {
    const { operator, value: written } = assignment;
    const name = this.expand(assignment.name, scope).trim();
    if (!isKnown(name)) this.#world.cannotRead();
    if (assignment.isExported) into.exports.set(name, true);
    const origin = assignment.overrides ? "override" : from;
    const found = this.lookUp(name, into);
    // What a secret file may have set is unknown, so the Makefile's own text is the best reading.
    const old = found?.origin === "default" && found.value === UNKNOWN ? undefined : found;
    const expanded = /[:!]/.test(operator) || (operator === "+=" && old?.isRecursive === false);
    let value = expanded ? this.expand(written, scope) : written;
    if (operator === "!=") value = this.#setup.shell(value, scope);
    if (operator === "+=" && old?.value) value = this.#world.count(`${old.value} ${value}`);
    const isFixed = origin === "file" && (old?.origin === "command line" || old?.origin === "override");
    if (isFixed || (operator === "?=" && old)) return;
    into.own.set(name, { value, isRecursive: !expanded || operator === "!=", origin });
  }

  /** Whether a text is not empty. `question` names the test, so that the same one always gets the same guess. */
  isTrue(text: string, question: string): boolean {
    if (/[^\s\uFDD0-\uFDEF]/.test(text)) return true;
    return !isKnown(text) && this.#world.guess(question);
  }

  #reference(inside: string, bracket: string, scope: Variables): string {
    const [start, name = ""] = /^([a-z-]+)\s+/.exec(inside) ?? [""];
    const most = arityOf(name);
    if (most !== undefined) return this.#apply(name, splitArguments(inside.slice(start.length), most, bracket), scope);
    const colon = indexOutsideReferences(inside, ":");
    const equals = colon < 0 ? -1 : indexOutsideReferences(inside, "=", colon);
    if (equals < 0) return this.valueOf(this.expand(inside, scope), scope);
    const parts = [inside.slice(0, colon), inside.slice(colon + 1, equals), inside.slice(equals + 1)];
    const [variable = "", from = "", to = ""] = parts.map((part) => this.expand(part, scope));
    const any = from.includes("%") ? "" : "%";
    return this.#applyToText(replacePattern, [any + from, any + to, this.valueOf(variable, scope)]);
  }

  /** These expand their arguments only as far as they need them. */
  #apply(name: string, args: readonly string[], scope: Variables): string {
    const argument = (at: number, within = scope): string => this.expand(args[at] ?? "", within);
    if (name === "if") return argument(this.isTrue(argument(0), args[0] ?? "") ? 1 : 2);
    if (name === "or" || name === "and") {
      let value = "";
      for (const each of args) {
        value = this.expand(each.trim(), scope);
        const isTrue = this.isTrue(value, each);
        if (isTrue === (name === "or")) return isTrue ? value : "";
      }
      return name === "and" ? value : "";
    }
    if (name !== "foreach")
      return this.#applyExpanded(
        name,
        args.map((each) => this.expand(each, scope)),
        scope,
      );
    const variable = argument(0).trim();
    return wordsOf(argument(1))
      .map((word) => argument(2, new Variables(scope, [[variable, word]])))
      .join(" ");
  }

  #applyExpanded(name: string, args: readonly string[], scope: Variables): string {
    const { world, folder, evaluate, shell } = this.#setup;
    const [first = ""] = args;
    const textFunction = Object.hasOwn(TEXT_FUNCTIONS, name) ? TEXT_FUNCTIONS[name] : undefined;
    if (textFunction) return this.#applyToText(textFunction, args);
    switch (name) {
      case "call":
        return this.#call(first.trim(), args.slice(1), scope);
      case "eval":
        evaluate(first, scope);
        return "";
      case "shell":
        return shell(first, scope);
      case "value":
        return this.lookUp(first, scope)?.value ?? "";
      case "origin":
        return this.lookUp(first, scope)?.origin ?? "undefined";
      case "flavor":
        return { true: "recursive", false: "simple", undefined: "undefined" }[
          `${this.lookUp(first, scope)?.isRecursive}`
        ];
      case "wildcard":
        return mapWords(first, (pattern) => world.glob(pattern, folder).join(" "));
      case "abspath":
      case "realpath":
        return mapWords(first, (path) => resolve(folder, path));
      case "file":
        if (first.trimStart().startsWith(">")) world.write(resolve(folder, first.replace(/^\s*>+/, "").trim()));
    }
    world.cannotRead();
    return UNKNOWN;
  }

  #call(name: string, args: readonly string[], scope: Variables): string {
    if (arityOf(name) !== undefined) return this.#apply(name, args, scope);
    if (hasHole(name)) this.#world.cannotRead();
    const numbered = [name, ...args];
    // The arguments of an outer call must not show through.
    while (scope.get(String(numbered.length))?.origin === "automatic") numbered.push("");
    return this.valueOf(
      name,
      new Variables(
        scope,
        numbered.map((value, at) => [String(at), value]),
      ),
    );
  }

  /** A result can be as large as the product of the arguments, so its size is counted before it is built. */
  #applyToText(textFunction: (...args: string[]) => string, args: readonly string[]): string {
    const all = Array.from({ length: textFunction.length }, (_, at) => args[at] ?? "");
    this.#world.reserve(workOf(textFunction, all));
    return textFunction(...all);
  }
}

function arityOf(name: string): number | undefined {
  if (Object.hasOwn(TEXT_FUNCTIONS, name)) return TEXT_FUNCTIONS[name]?.length;
  return Object.hasOwn(OTHER_FUNCTIONS, name) ? OTHER_FUNCTIONS[name] : undefined;
}

/** In characters. The last argument is the text, and the others apply to each of its words, or each match for `subst`. */
function workOf(textFunction: unknown, args: readonly string[]): number {
  const [text = "", added = ""] = [args.at(-1), args.at(-2)];
  if (textFunction === TEXT_FUNCTIONS.subst) return (text.split(args[0] || text).length - 1) * added.length;
  const isFilter = textFunction === TEXT_FUNCTIONS.filter || textFunction === TEXT_FUNCTIONS["filter-out"];
  return wordsOf(text).length * (isFilter ? added.split("%").length : added.length);
}

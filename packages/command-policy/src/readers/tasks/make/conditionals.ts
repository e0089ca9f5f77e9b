import { isKnown } from "../../../model/text.js";
import type { Surroundings } from "../surroundings.js";
import type { Expander } from "./expander.js";
import { splitArguments } from "./syntax.js";
import type { Variables } from "./variables.js";

const TEST = /^if(n?)(eq|def)(?=[\s("']|$)\s*(.*)/s;

/** Follows `ifeq`, `ifdef`, `else` and `endif` through one text. */
export class Conditionals {
  /** "waiting" has had no true branch yet, and "done" has, or lies in a part that is skipped. */
  readonly #open: ("reading" | "waiting" | "done")[] = [];
  readonly #expander: Expander;
  readonly #world: Surroundings;
  readonly #scope: Variables;

  constructor(expander: Expander, world: Surroundings, scope: Variables) {
    this.#expander = expander;
    this.#world = world;
    this.#scope = scope;
  }

  get isSkipping(): boolean {
    return (this.#open.at(-1) ?? "reading") !== "reading";
  }

  /** Returns whether the line was one of those directives. */
  take(line: string): boolean {
    if (line === "endif") this.#open.pop();
    else if (/^else(?:\s|$)/.test(line)) this.#enter(this.#open.pop() === "waiting", line.slice(4).trim());
    else if (TEST.test(line)) this.#enter(!this.isSkipping, line);
    else return false;
    return true;
  }

  #enter(isReached: boolean, test: string): void {
    if (!isReached) this.#open.push("done");
    else this.#open.push(test === "" || this.#holds(test) ? "reading" : "waiting");
  }

  #holds(test: string): boolean {
    const [, not, kind, rest = ""] = TEST.exec(test) ?? [];
    return (kind === "def" ? this.#isDefined(rest) : this.#areEqual(rest)) === (not === "");
  }

  #isDefined(written: string): boolean {
    const name = this.#expander.expand(written, this.#scope).trim();
    if (!isKnown(name)) return this.#world.guess(written);
    return this.#expander.isTrue(this.#expander.lookUp(name, this.#scope)?.value ?? "", name);
  }

  #areEqual(written: string): boolean {
    const quoted = /^(?:"([^"]*)"|'([^']*)')\s*(?:"([^"]*)"|'([^']*)')$/.exec(written);
    const [left = "", right = ""] = quoted
      ? [quoted[1] ?? quoted[2], quoted[3] ?? quoted[4]]
      : splitArguments(written.slice(1, written.lastIndexOf(")")), 2).map((side, at) =>
          at === 0 ? side.trimEnd() : side.trimStart(),
        );
    const [first, second] = [this.#expander.expand(left, this.#scope), this.#expander.expand(right, this.#scope)];
    return isKnown(first + second) ? first === second : this.#world.guess(`${written} ${first},${second}`);
  }
}

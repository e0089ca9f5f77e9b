import { wordSet } from "@asw/core";
import type { FileFamily } from "./table.js";

interface Name<Family> {
  text: string;
  family: Family;
  pattern?: RegExp;
}

/**
 * Finds the families whose names fit a path. The path's parts pick the few names to try, because compiling all of them
 * would take milliseconds out of every short-lived process.
 */
export class NameIndex<Family extends FileFamily> {
  readonly #byLastPart = new Map<string, Name<Family>[]>();
  /** The names with a wildcard in their last part, each after the longest piece of that part which has none. */
  readonly #wild: { piece: string; name: Name<Family> }[] = [];
  /** Most names hold none of those pieces, which one search tells. */
  #anyPiece: RegExp | undefined;
  #anyText: RegExp | undefined;

  constructor(families: readonly Family[]) {
    for (const family of families) {
      for (const text of wordSet(family.names.toLowerCase())) this.#add({ text: text.replaceAll("?", " "), family });
    }
  }

  /** `path` is in lower case and has forward slashes. With `asFolder`, only the names of folders count. */
  familiesOf(path: string, asFolder = false): Family[] {
    const parts = path.split("/");
    const last = parts.at(-1) ?? "";
    const families: Family[] = [];
    const consider = (name: Name<Family>): void => {
      if ((!asFolder || name.text.endsWith("/")) && patternOf(name).test(path)) families.push(name.family);
    };
    // Each part once, since a pattern reads the whole path and a path may repeat one name thousands of times.
    for (const part of new Set(parts.filter((each) => this.#byLastPart.has(each))))
      this.#byLastPart.get(part)?.forEach(consider);
    this.#anyPiece ??= anyOf(this.#wild.map(({ piece }) => piece));
    if (this.#anyPiece.test(last)) for (const { piece, name } of this.#wild) if (last.includes(piece)) consider(name);
    return families;
  }

  has(path: string): boolean {
    return this.familiesOf(path).length > 0;
  }

  /** False if neither `path` nor any piece of it can fit a name. It takes a single search. */
  mayHave(path: string): boolean {
    this.#anyText ??= anyOf([...this.#byLastPart.keys(), ...this.#wild.map(({ piece }) => piece)]);
    return this.#anyText.test(path);
  }

  #add(name: Name<Family>): void {
    const last = name.text.split("/").findLast(Boolean) ?? "";
    if (last.includes("*")) {
      const piece = last.split("*").reduce((longest, each) => (each.length > longest.length ? each : longest));
      this.#wild.push({ piece, name });
    } else {
      this.#byLastPart.set(last, [...(this.#byLastPart.get(last) ?? []), name]);
    }
  }
}

function anyOf(texts: readonly string[]): RegExp {
  return new RegExp(texts.map((text) => text.replace(/\W/g, "\\$&")).join("|"));
}

function patternOf(name: Name<unknown>): RegExp {
  if (!name.pattern) {
    const start = name.text.startsWith("*") ? name.text.slice(1) : `/${name.text}`;
    const source = start.replaceAll(".", "\\.").replaceAll("*", "[^/]{0,255}");
    name.pattern = new RegExp(source.endsWith("/") ? `${source.slice(0, -1)}(?:/|$)` : `${source}$`);
  }
  return name.pattern;
}

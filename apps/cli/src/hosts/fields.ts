import { attempt } from "@asw/core/files";

/** A JSON object from a host. Each reader takes a field's present name, then its names in other releases. */
export class Fields {
  readonly values: Record<string, unknown>;
  readonly #label: string;

  constructor(value: unknown, label: string) {
    if (typeof value !== "object" || value === null || Array.isArray(value)) {
      throw new Error(`Expected ${label} to be a JSON object.`);
    }
    this.values = value as Record<string, unknown>;
    this.#label = label;
  }

  /** A string that may be empty. */
  text(...names: string[]): string {
    const value = this.#first(names);
    return typeof value === "string" ? value : this.#fail(names, "a string");
  }

  /** Hosts leave a field out, or send null or "". */
  optional(...names: string[]): string | undefined {
    return this.#first(names) === undefined ? undefined : this.text(...names) || undefined;
  }

  path(...names: string[]): string {
    return this.text(...names) || this.#fail(names, "a path");
  }

  texts(...names: string[]): string[] {
    const values = [this.#first(names)].flat();
    return values.every((value) => typeof value === "string") ? values : this.#fail(names, "a list of strings");
  }

  optionalTexts(...names: string[]): string[] {
    return this.#first(names) === undefined ? [] : this.texts(...names).filter(Boolean);
  }

  number(name: string): number | undefined {
    const value = this.values[name];
    return typeof value === "number" ? value : undefined;
  }

  /** A value that some releases send as it is, and others as a string of JSON. */
  json(...names: string[]): unknown {
    const value = this.#first(names);
    return typeof value === "string" ? (attempt(() => JSON.parse(value)) ?? value) : value;
  }

  object(name: string): Fields {
    return new Fields(this.values[name], name);
  }

  /** A shell line, or an argv array. */
  command(...names: string[]): string | string[] {
    return Array.isArray(this.#first(names)) ? this.texts(...names) : this.text(...names);
  }

  objects(name: string): Fields[] {
    const value = this.values[name];
    if (!Array.isArray(value)) return this.#fail([name], "a list");
    return value.map((item) => new Fields(item, `each of ${this.#label}.${name}`));
  }

  #first(names: string[]): unknown {
    return names.map((name) => this.values[name]).find((value) => value !== undefined && value !== null);
  }

  #fail(names: string[], expected: string): never {
    throw new Error(`Expected "${names[0]}" in ${this.#label} to be ${expected}.`);
  }
}

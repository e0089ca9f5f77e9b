export type Origin = "default" | "environment" | "file" | "command line" | "override" | "automatic";

export interface Variable {
  value: string;
  /** Whether the value is expanded at each use, rather than once when it was set. */
  isRecursive: boolean;
  origin: Origin;
}

/** One level of make's variables: the global ones, a target's own, or those of a `call` or `foreach`. */
export class Variables {
  readonly own = new Map<string, Variable>();
  /** What `export` and `unexport` have said. */
  readonly exports = new Map<string, boolean>();
  readonly outer: Variables | undefined;

  constructor(outer?: Variables, automatic: Iterable<readonly [string, string]> = []) {
    this.outer = outer;
    for (const [name, value] of automatic) this.own.set(name, { value, isRecursive: false, origin: "automatic" });
  }

  get(name: string): Variable | undefined {
    return this.own.get(name) ?? this.outer?.get(name);
  }

  /** This level last. */
  get levels(): Variables[] {
    return [...(this.outer?.levels ?? []), this];
  }
}

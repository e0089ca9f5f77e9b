import type { Conflict } from "../model/types.js";

/** What stands in an undo's way. Its paths are absolute. */
export class Conflicts {
  readonly #all = new Map<string, Conflict>();
  readonly #force: boolean;

  constructor(force: boolean) {
    this.#force = force;
  }

  /** Those that `force` has not overcome. */
  get remaining(): Conflict[] {
    return [...this.#all].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, conflict]) => conflict);
  }

  /** Returns whether the undo goes ahead there, which only `force` lets it. */
  overcome(path: string, why: Conflict["why"], git?: string): boolean {
    if (!this.#force) this.#add({ path, ...(git && { git }), why, forceable: true });
    return this.#force;
  }

  /** Not even `force` overcomes this. */
  refuse(path: string, why: Conflict["why"], git?: string): void {
    this.#add({ path, ...(git && { git }), why, forceable: false });
  }

  #add(conflict: Conflict): void {
    const key = `${conflict.path}\0${conflict.git ?? ""}`;
    if (this.#all.get(key)?.forceable !== false) this.#all.set(key, conflict);
  }
}

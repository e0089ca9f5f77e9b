import type { StepRecord } from "../model/records.js";
import type { OnDamaged } from "../store/records.js";
import type { View } from "../store/view.js";
import { stepsSoFar } from "./lifecycle.js";

export type Step = StepRecord & { undone: boolean };

/** The recorded steps, and what the open saves come to at this moment. */
export class Timeline {
  readonly #store: View;
  readonly #open: Map<number, StepRecord>;

  static async of(store: View): Promise<Timeline> {
    return new Timeline(store, await stepsSoFar(store));
  }

  private constructor(store: View, open: StepRecord[]) {
    this.#store = store;
    this.#open = new Map(open.map((step) => [step.id, step]));
  }

  /** A record is read only when it is reached. An undo counts for as long as it has not been undone itself. */
  *newestFirst(onDamaged: OnDamaged): Generator<Step> {
    const undone = new Set<number>();
    this.#store.records.saves("saves", onDamaged);
    for (const id of this.#ids()) {
      const step = this.#store.records.step(id, onDamaged) ?? this.#open.get(id);
      if (step === undefined) continue;
      if (!undone.has(id)) for (const other of step.undoes ?? []) undone.add(other);
      yield { ...step, undone: undone.has(id) };
    }
  }

  *#ids(): Generator<number> {
    const open = [...this.#open.keys()].sort((a, b) => a - b);
    for (const id of this.#store.records.stepIds()) {
      while ((open.at(-1) ?? 0) >= id) yield* open.splice(-1).filter((other) => other !== id);
      yield id;
    }
    yield* open.reverse();
  }
}

// All the work on one command counts against one budget, so that no command can keep the guard busy.
import { LimitError } from "./limits.js";

/** What each kind of work costs. A unit takes about a microsecond. */
export const COST = {
  word: 2,
  node: 6,
  program: 60,
  path: 35,
  /** The kernel resolves a path part by part. */
  pathCharacter: 0.25,
  folder: 150,
  entry: 2,
  /** A character that is expanded or copied, one that is searched for signs of danger, and one that is parsed. */
  character: 0.05,
  scannedCharacter: 0.6,
  parsedCharacter: 0.7,
} as const;

const BASE = 50_000;
/** A line of up to this length gets only the base amount. */
const SHORT_LINE = 4096;
/** Longer lines, scripts and large folders bring their own allowance, so the cost stays linear in the input. */
const PER_CHARACTER = 50;
const PER_ENTRY = 400;
const MOST = 8_000_000;
/** Scripts and walks of the disk leave this much, so that the rest of the line can still be judged. */
const RESERVE = 10_000;
/** The same for the rest of a script, which a task runner in it leaves. */
const INNER_RESERVE = 2_000;
const FOR_SUGGESTIONS = 5000;

export class Budget {
  #total: number;
  #spent = 0;
  #reserved = 0;
  #ceiling = Number.POSITIVE_INFINITY;
  #exhausted: LimitError | undefined;
  readonly #granted = new Set<string>();

  constructor(total = BASE) {
    this.#total = total;
  }

  /** For suggesting allow rules. It is apart from the line's budget, since running out of it must change no verdict. */
  static forSuggestions(): Budget {
    return new Budget(RESERVE + FOR_SUGGESTIONS);
  }

  /**
   * Whether to go on with work that can be given up, such as a walk. A script never gives up a part, since what is
   * unclear in it does not ask: it is followed to its end, or not at all.
   */
  get hasSpare(): boolean {
    return this.#reserved > 0 || this.#total - this.#spent > RESERVE;
  }

  spend(units: number): void {
    this.#spent += units;
    const limit = Math.min(this.#total - this.#reserved, this.#ceiling);
    if (this.#spent <= limit) return;
    // Work is paid for before it is done, so what is refused must not eat into the reserve.
    this.#spent = limit;
    // One for all, since each of many scripts may run into the limit, and a deep stack is slow to record.
    this.#exhausted ??= new LimitError("takes too much work to judge");
    throw this.#exhausted;
  }

  grantForLine(length: number): void {
    this.#grant(Math.max(0, length - SHORT_LINE) * PER_CHARACTER);
  }

  /** A file or folder on the disk brings its allowance once, however often it is read. */
  grantForFile(realPath: string, length: number): void {
    if (this.#isNew(realPath)) this.#grant(length * PER_CHARACTER);
  }

  grantForFolder(realPath: string, entries: number): void {
    if (this.#isNew(realPath)) this.#grant(entries * PER_ENTRY);
  }

  /** Does work that may run out of budget without ending the whole analysis, and that may cost `most` at most. */
  keepingReserve<T>(work: () => T, most = Number.POSITIVE_INFINITY): T {
    const [outer, ceiling] = [this.#reserved, this.#ceiling];
    this.#ceiling = Math.min(ceiling, this.#spent + most);
    this.#reserved += outer === 0 ? RESERVE : INNER_RESERVE;
    try {
      return work();
    } finally {
      [this.#reserved, this.#ceiling] = [outer, ceiling];
    }
  }

  #isNew(path: string): boolean {
    return this.#granted.size < this.#granted.add(path).size;
  }

  #grant(units: number): void {
    this.#total = Math.min(MOST, this.#total + units);
  }
}

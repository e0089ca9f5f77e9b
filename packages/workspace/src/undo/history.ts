import { dirname, join, resolve } from "node:path";
import { isWithin, type Judgement, PolicyError, show } from "@asw/core";
import { realEntry } from "@asw/core/files";
import type { ChangedFile, RecordedStep, SnapshotStore } from "@asw/snapshots";
import { Judge } from "../judge/judge.js";
import { readOnlyRefusal } from "../judge/role.js";
import { Journal, type Origin } from "../log/journal.js";
import { loggedValue } from "../log/logged.js";
import type { Policy } from "../policy/policy.js";
import { expectString } from "../text/errors.js";
import { diffOf } from "./diff.js";
import { loggedStep, type StepInfo, storeOf } from "./store.js";
import type { ChangesOptions, DiffOptions, Step, StepFile, UndoOptions, UndoResult } from "./types.js";

const SELECTION = { step: "string", since: "string" };
const UNDO_OPTIONS = { ...SELECTION, paths: "list", dryRun: "boolean", force: "boolean" };

const RESTORES: Judgement = {
  verdict: "allow",
  rule: "undo.restore",
  reason: "Files are put back as they were before earlier steps.",
  effects: [],
};

/** An undo's result, with what `asw undo` shows besides. */
export interface UndoReport extends UndoResult {
  /** The steps that were selected. */
  steps: Step[];
  /** The id of the step that the undo became. */
  step?: string;
}

/** The steps of one root: listing, comparing and undoing them. Only an undo opens the log. */
export class History {
  readonly #judge: Judge;
  readonly #journal: Journal;
  readonly #store: SnapshotStore<StepInfo>;

  /** For a caller that has no workspace. `policy` has been validated. */
  static of(root: string, policy?: Policy, origin: Origin = {}): History {
    const judge = new Judge(root, policy);
    return new History(judge, new Journal(judge, origin));
  }

  constructor(judge: Judge, journal: Journal) {
    this.#judge = judge;
    this.#journal = journal;
    this.#store = storeOf(judge, journal.file);
  }

  async changes(options: ChangesOptions = {}): Promise<Step[]> {
    const { session, since } = checked(options, { session: "string", since: "string" });
    const steps = await this.#store.steps({ since });
    return steps.filter(({ info }) => session === undefined || info.session === session).map(publicStep);
  }

  async diff(options: DiffOptions = {}): Promise<string> {
    return diffOf(this.#judge, this.#store, checked(options, SELECTION));
  }

  async undo(given: UndoOptions = {}): Promise<UndoReport> {
    const { step, since, paths, dryRun, force } = checked(given, UNDO_OPTIONS);
    const journal = this.#journal;
    const info: StepInfo = {
      ...loggedValue(journal.origin, this.#judge.secrets),
      op: "undo",
      request: { kind: "undo" },
    };
    let decision: number | undefined;
    const beforeRestore = async (changing: string[]): Promise<void> => {
      const judgement = this.#judgeRestore(changing);
      const request = { kind: "write", path: this.#judge.root } as const;
      const seq = dryRun ? undefined : await journal.decision({ request, judgement }, { op: "undo" });
      if (judgement.verdict === "deny") throw new PolicyError(this.#judge.present(judgement));
      decision = seq;
    };
    try {
      const options = { step, since, paths: this.#located(paths), dryRun, force, info, beforeRestore };
      const { steps, restored, conflicts, step: made } = await this.#store.undo(options);
      const fields = made && loggedStep(this.#judge, made);
      if (decision !== undefined) await journal.note("outcome", { decision, ok: true, ...fields });
      return { steps: steps.map(publicStep), restored, conflicts, step: made?.id };
    } catch (error) {
      if (decision !== undefined) await journal.note("outcome", { decision, ...journal.failureOf(error) });
      throw error;
    }
  }

  /** Signs the log, if an undo has opened it. */
  close(): Promise<void> {
    return this.#journal.close();
  }

  /** An undo may restore secret and protected files, since it shows none and adds nothing. Only a role limits it. */
  #judgeRestore(paths: string[]): Judgement {
    const { root, writable } = this.#judge;
    if (writable === undefined) return RESTORES;
    const real = paths.map((path) => resolve(root, path));
    const parents = new Set(real.map(dirname));
    const mayChange = (path: string): boolean =>
      isWithin(root, path)
        ? writable.has(path) || (parents.has(path) && writable.mayHold(path))
        : writable.has(join(root, ".git"));
    const beyond = paths[real.findIndex((path) => !mayChange(path))];
    return beyond === undefined ? RESTORES : { ...readOnlyRefusal(show(beyond)), effects: [] };
  }

  /** Steps know a file by its real path, and a link by its own. */
  #located(paths: readonly string[] | undefined): string[] | undefined {
    return paths?.flatMap((path: string) => {
      expectString("each of paths", path);
      const named = resolve(this.#judge.root, path);
      return [named, realEntry(named)];
    });
  }
}

function publicStep(step: RecordedStep<StepInfo>): Step {
  const { id, time, files, unconfirmed, unsaved, unfinished, undone, undoes } = step;
  const { discards: _discards, ...info } = step.info;
  const plain = ({ path, change }: ChangedFile): StepFile => ({ path, change });
  return {
    id,
    time,
    ...info,
    files: files.map(plain),
    unsaved,
    ...(unconfirmed.length > 0 && { unconfirmed: unconfirmed.map(plain) }),
    ...(unfinished && { unfinished }),
    ...(undone && { undone }),
    ...(undoes && { undoes }),
  };
}

/** A misspelt `dryRun` or `step` would otherwise undo something that the caller did not mean. */
function checked<Options extends object>(options: Options, types: Record<keyof Options, string>): Options {
  const known = Object.keys(types).join(", ");
  if (typeof options !== "object" || options === null) throw new TypeError(`Expected an object with any of ${known}.`);
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(types, name)) throw new TypeError(`Unknown option ${show(name)}, expected one of ${known}.`);
    const [expected, actual] = [types[name as keyof Options], Array.isArray(value) ? "list" : typeof value];
    if (value !== undefined && actual !== expected)
      throw new TypeError(`Expected ${name} to be a ${expected}, got ${actual}.`);
  }
  return options;
}

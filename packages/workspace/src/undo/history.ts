import { resolve } from "node:path";
import { PolicyError } from "@asw/core";
import { realEntry } from "@asw/core/files";
import type { ListOptions, Selection } from "@asw/snapshots";
import { Judge } from "../judge/judge.js";
import { Journal, type Origin } from "../log/journal.js";
import { loggedValue } from "../log/logged.js";
import type { Policy } from "../policy/policy.js";
import { expectString, failure } from "../text/errors.js";
import { diffOf } from "./diff.js";
import { loggedStep } from "./logged-step.js";
import { reportOf, type UndoReport } from "./model/report.js";
import { detailedStep, plainStep } from "./model/steps.js";
import { turnOf } from "./model/turns.js";
import type { DetailedStep, Turn } from "./model/types.js";
import { judgeRestore } from "./restore-verdict.js";
import { checkOptions, selectionOf } from "./selection.js";
import { type StepInfo, type Store, storeOf } from "./store.js";
import type { ChangesOptions, DiffOptions, Step, UndoOptions } from "./types.js";

const CHOICES = ["step", "since", "turn", "session"] as const;

export interface HistoryOptions extends DiffOptions {
  /** Only the latest so many turns. Older records are not read. */
  lastTurns?: number;
}

export interface PinnedUndoOptions extends UndoOptions {
  /** The steps of a preview, so that one made while the person was reading is not undone with them. */
  steps?: string[];
}

/** The steps of one project: listing, comparing and undoing them. Only an undo opens the log. */
export class History {
  readonly #judge: Judge;
  readonly #journal: Journal;
  readonly #store: Store;
  readonly #ownTurns: ReadonlySet<unknown>;

  /** For a caller that has no workspace. `policy` has been validated. */
  static of(root: string, policy?: Policy, origin: Origin = {}): History {
    const judge = new Judge(root, policy);
    return new History(judge, new Journal(judge, origin));
  }

  constructor(judge: Judge, journal: Journal, ownTurns: ReadonlySet<string> = new Set()) {
    this.#ownTurns = ownTurns;
    this.#judge = judge;
    this.#journal = journal;
    this.#store = storeOf(judge, journal.file);
  }

  /** Oldest first. Rejects if a record is damaged. */
  async changes(options: ChangesOptions = {}): Promise<Step[]> {
    checkOptions(options, CHOICES);
    const { session } = options;
    // A session that has changed nothing yet is no error here.
    if (
      typeof session === "string" &&
      !(await this.#store.steps()).some((step) => step.session?.startsWith(session.trim()))
    )
      return [];
    const isChosen = CHOICES.some((name) => options[name] !== undefined);
    const steps = await this.#store.steps(isChosen ? await this.#selection(options) : {});
    this.#judge.secrets.learnChangedFiles();
    return steps.map((step) => plainStep(this.#judge, step));
  }

  /** Oldest first. `damaged` has the files of the records that cannot be read. */
  async steps(options: HistoryOptions = {}): Promise<{ steps: DetailedStep[]; damaged: string[] }> {
    const damaged: string[] = [];
    const steps = await this.#store.steps(await this.#listing(options, damaged));
    return { steps: steps.map((step) => detailedStep(this.#judge, step)), damaged };
  }

  /** The same steps by turn, newest first. */
  async turns(options: HistoryOptions = {}): Promise<{ turns: Turn[]; damaged: string[] }> {
    const damaged: string[] = [];
    const turns = await this.#store.byTurn(await this.#listing(options, damaged));
    return { turns: turns.map(({ steps, files }) => turnOf(this.#judge, steps, files)), damaged };
  }

  async diff(options: DiffOptions = {}): Promise<string> {
    checkOptions(options, CHOICES);
    return diffOf(this.#judge, this.#store, await this.#oneSelection(options));
  }

  async undo(given: PinnedUndoOptions = {}): Promise<UndoReport> {
    checkOptions(given, [...CHOICES, "steps", "paths", "dryRun", "force", "skipConflicts"]);
    const { steps, paths, dryRun, force, skipConflicts } = given;
    const selection = steps ? { steps } : await this.#oneSelection(given);
    if (!steps) this.#expectUndoOn(given);
    const [judge, journal] = [this.#judge, this.#journal];
    const info: StepInfo = { ...loggedValue(journal.origin, judge.secrets), op: "undo", request: { kind: "undo" } };
    let decision: number | undefined;
    const beforeRestore = async (changing: string[]): Promise<void> => {
      const judgement = judgeRestore(judge, changing);
      const request = { kind: "write", path: judge.root } as const;
      const seq = dryRun ? undefined : await journal.decision({ request, judgement }, { op: "undo" });
      if (judgement.verdict === "deny") throw new PolicyError(judge.present(judgement));
      decision = seq;
    };
    try {
      const options = { paths: this.#located(paths), dryRun, force, skipConflicts, info, beforeRestore };
      const result = await this.#store.undo({ ...selection, ...options });
      const fields = result.step && loggedStep(judge, result.step);
      if (decision !== undefined) await journal.note("outcome", { decision, ok: true, ...fields });
      judge.secrets.learnChangedFiles();
      return reportOf(judge, result);
    } catch (error) {
      if (decision !== undefined) await journal.note("outcome", { decision, ...journal.failureOf(error) });
      throw error;
    }
  }

  /** Signs the log, if an undo has opened it. */
  close(): Promise<void> {
    return this.#journal.close();
  }

  /** A turn that this workspace began is known to it, though the store lists only those that changed something. */
  async #selection(options: DiffOptions): Promise<Selection> {
    const ownSession = loggedValue(this.#journal.origin.session, this.#judge.secrets);
    const isEmptyTurn =
      this.#ownTurns.has(options.turn) &&
      !(await this.#store.steps({ ownSession })).some(({ turn }) => turn?.id === options.turn);
    return isEmptyTurn ? { steps: [] } : selectionOf(options, ownSession);
  }

  #oneSelection(options: DiffOptions): Promise<Selection> {
    const [first, second] = CHOICES.filter((name) => options[name] !== undefined);
    if (second !== undefined) throw new TypeError(`Expected either ${first} or ${second}, got both.`);
    return this.#selection(options);
  }

  async #listing(options: HistoryOptions, damaged: string[]): Promise<ListOptions> {
    checkOptions(options, [...CHOICES, "lastTurns"]);
    this.#judge.secrets.learnChangedFiles();
    return {
      ...(await this.#selection(options)),
      lastTurns: options.lastTurns,
      onDamaged: (file) => damaged.push(file),
    };
  }

  /** With undo off, the last step in the store is not the last thing that was done. One that is named is still undone. */
  #expectUndoOn(options: DiffOptions): void {
    const namesSteps = CHOICES.some((name) => options[name] !== undefined && options[name] !== true);
    if (this.#judge.policy.undo.enabled || namesSteps) return;
    throw failure("ERR_UNDO_OFF", "Undo is off, so nothing has been saved. The policy sets undo.enabled to false.");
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

// An undo line is offered only if a dry run of it would restore something, and its words come from that dry run.

import { resolve } from "node:path";
import { messageOf } from "@asw/core/files";
import { quote } from "@asw/core/processes";
import type { UndoOptions } from "@asw/workspace";
import type { DetailedStep, History, UndoReport } from "@asw/workspace/history";
import { counted } from "../../../output/counted.js";
import { harmless } from "../../../output/harmless.js";
import type { Undoable, UndoLine } from "../entry.js";

type Action = UndoReport["plan"][number]["action"];

export interface Offer extends Undoable {
  /** By path. */
  fileLines: Map<string, UndoLine>;
}

/** Each dry run reads the history, so of older work the page offers the dry run itself. */
const MOST_DRY_RUNS = 400;
const NAMED_FILES = 3;
const NO_LINES: Offer["fileLines"] = new Map();

const ACTION_WORDS: Record<Action, (files: string) => string> = {
  "bring-back": (files) => `brings back ${files}`,
  overwrite: (files) => `restores the earlier version of ${files}`,
  merge: (files) => `takes back the changed lines of ${files}, keeping later edits`,
  delete: (files) => `deletes ${files}`,
};

export class UndoLines {
  readonly #history: History;
  readonly #root: string;
  #dryRuns = 0;

  constructor(history: History, root: string) {
    this.#history = history;
    this.#root = root;
  }

  async forStep({ id, undone, files, unconfirmed = [] }: DetailedStep): Promise<Offer> {
    if (undone) return { whyNoUndo: "This step has been undone.", fileLines: NO_LINES };
    if (this.#dryRuns >= MOST_DRY_RUNS) {
      const lines = files.flatMap(({ path }): [string, UndoLine][] => {
        const line = previewLine([id, "--path", resolve(this.#root, path)]);
        return line ? [[path, line]] : [];
      });
      return { undo: previewLine([id]), fileLines: new Map(lines) };
    }
    const offer = await this.#offer({ step: id }, [id]);
    const fileLines = new Map(offer.fileLines);
    const addLines = async (paths: string[], selection: UndoOptions, words: string[], more: string): Promise<void> => {
      const report = paths.length > 0 ? await this.#dryRun({ ...selection, paths }) : undefined;
      if (typeof report === "object") for (const line of this.#fileLines(report, words, more)) fileLines.set(...line);
    };
    await addLines(
      unconfirmed.map(({ path }) => path),
      { step: id },
      [id],
      " The change may be your own.",
    );
    const changedAgain = files.map(({ path }) => path).filter((path) => !fileLines.has(path));
    await addLines(changedAgain, { since: id }, ["--since", id], " Later steps' changes to it go too.");
    return { ...offer, fileLines };
  }

  /** `words` choose on the command line what `selection` chooses here. */
  async forSelection(selection: UndoOptions, words: string[]): Promise<Offer> {
    if (this.#dryRuns >= MOST_DRY_RUNS) return { undo: previewLine(words), fileLines: NO_LINES };
    return this.#offer(selection, words);
  }

  async #offer(selection: UndoOptions, words: string[]): Promise<Offer> {
    const command = commandOf(words);
    const report = command === undefined ? "Its name cannot be typed in a shell." : await this.#dryRun(selection);
    if (typeof report === "string") return { whyNoUndo: report, fileLines: NO_LINES };
    const { plan, git, obstacles, reason } = report;
    const [first] = obstacles;
    if (plan.length + git.length === 0) {
      const why = first ? `${first.subject} ${first.problem}.` : (reason ?? "Nothing is left to undo.");
      return { whyNoUndo: harmless(why), fileLines: NO_LINES };
    }
    const undo = { command: first ? `${command} --skip-conflicts` : `${command}`, effect: effectOf(report) };
    return { undo, fileLines: new Map(this.#fileLines(report, words, "")) };
  }

  /** A sentence if it fails. */
  async #dryRun(selection: UndoOptions): Promise<UndoReport | string> {
    this.#dryRuns++;
    const options = { ...selection, dryRun: true, skipConflicts: true };
    return this.#history.undo(options).catch((error: unknown) => harmless(messageOf(error)));
  }

  #fileLines({ plan, obstacles }: UndoReport, words: string[], more: string): [string, UndoLine][] {
    // `--path` takes in all that lies below a path, so a folder with other changes in it gets no line.
    const folders = new Set(
      [...plan.map(({ path }) => path), ...obstacles.map(({ subject }) => subject)].flatMap(foldersAbove),
    );
    return plan.flatMap(({ path, action }): [string, UndoLine][] => {
      // A relative path would mean another file in a subfolder.
      const command = folders.has(path) ? undefined : commandOf([...words, "--path", resolve(this.#root, path)]);
      return command ? [[path, { command, effect: sentence([ACTION_WORDS[action]("this file")]) + more }]] : [];
    });
  }
}

function previewLine(words: readonly string[]): UndoLine | undefined {
  const command = commandOf([...words, "--dry-run"]);
  return command === undefined
    ? undefined
    : { command, effect: "Shows what an undo would restore, and changes nothing." };
}

/** Undefined if a word holds a character that the page could show only as an escape. */
function commandOf(words: readonly string[]): string | undefined {
  const command = ["asw", "undo", ...words.map(shellWord)].join(" ");
  return harmless(command) === command ? command : undefined;
}

export function shellWord(word: string): string {
  return /^[\w@%+:,./-]+$/.test(word) ? word : quote(word);
}

function effectOf({ plan, git, obstacles, steps }: UndoReport): string {
  const actions = Object.entries(ACTION_WORDS).flatMap(([action, words]) => {
    const paths = plan.flatMap((file) => (file.action === action ? file.path : []));
    return paths.length > 0 ? words(named(paths, "file")) : [];
  });
  const conflicts = obstacles.map(({ subject }) => subject);
  const unsaved = [...new Set(steps.flatMap((step) => step.unsaved))];
  const parts = [
    sentence([...actions, ...(git.length > 0 ? [`takes back in git: ${named(git, "change")}`] : [])]),
    conflicts.length > 0 && `Left alone because of a conflict: ${named(conflicts, "file")}.`,
    unsaved.length > 0 && "What was not saved stays as it is.",
  ];
  return harmless(parts.filter(Boolean).join(" "));
}

function named(names: readonly string[], noun: string): string {
  return names.length > NAMED_FILES ? counted(names.length, noun) : names.join(", ");
}

function sentence(clauses: readonly string[]): string {
  return `${clauses.join("; ").replace(/^./, (letter) => letter.toUpperCase())}.`;
}

function foldersAbove(path: string): string[] {
  return Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index));
}

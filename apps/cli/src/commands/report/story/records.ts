// The history's model, with every text made safe to show.

import type { DetailedStep, Turn } from "@asw/workspace/history";
import { harmless } from "../../../output/harmless.js";
import type { FileChange, StoryStep, StoryTurn, Undoable } from "../entry.js";
import { actorOf, describeRequest, withUnsaved } from "../to-entry.js";
import type { Offer } from "./undo-lines.js";

export function stepRecord(step: DetailedStep, { undo, whyNoUndo, fileLines }: Offer, root: string): StoryStep {
  const { id, session, turnNumber, files, unconfirmed = [], unsaved, git = [], background, undone } = step;
  const unsure = unconfirmed.map((file): FileChange => ({ ...file, doubt: "unconfirmed" }));
  const all = [...files, ...unsure].map((file) => ({
    ...file,
    path: harmless(file.path),
    buildFolder: file.buildFolder && harmless(file.buildFolder),
    undo: fileLines.get(file.path),
  }));
  return {
    id: harmless(id),
    time: Date.parse(step.time),
    actor: actorOf(step),
    session: session && harmless(session),
    turnNumber,
    ...describeRequest(step, root),
    ...withUnsaved(all, unsaved.map(harmless)),
    git: git.map(harmless),
    background,
    undone,
    undo,
    whyNoUndo,
  };
}

export function turnRecord(turn: Turn, number: number, { undo, whyNoUndo }: Undoable): StoryTurn {
  const { session, prompt, time, steps, files, unsaved, git, undone } = turn;
  const lines = files.flatMap((file) => (file.buildFolder ? [] : (file.lines ?? [])));
  return {
    number,
    ids: [...new Set(steps.flatMap((step) => step.turn ?? []))].map(harmless),
    session: session && harmless(session),
    prompt: prompt && harmless(prompt),
    start: Date.parse(time),
    end: Date.parse(steps.at(-1)?.time ?? time),
    total: {
      files: new Set([...files.map(({ path }) => path), ...unsaved.filter((path) => path !== ".")]).size,
      added: lines.reduce((sum, { added }) => sum + added, 0),
      removed: lines.reduce((sum, { removed }) => sum + removed, 0),
    },
    git: git.map(harmless),
    undone,
    undo,
    whyNoUndo,
  };
}

// What the model is told after a step. Most steps get no note: only lost work does, so that it can tell the user.
import { show } from "@asw/core";
import type { Eviction, GitChange } from "@asw/snapshots";
import { buildFolderOf } from "./model/build-output.js";
import { shortRefName } from "./model/git-words.js";
import type { StoredStep } from "./store.js";

const NAMES_IN_A_NOTE = 5;

/** `undoCommand` is what the user types to undo a step, if they have such a command. */
export function notesOn(step: StoredStep, undoCommand: string | undefined): string[] {
  const lost = [...discardedFiles(step).map(show), ...(step.info.discards ? step.git.flatMap(discardedInGit) : [])];
  const unsaved = step.unsaved.filter((path) => path !== "." && buildFolderOf(`${path}/`) === undefined);
  const wayBack = undoCommand ? `with \`${undoCommand} ${step.id}\`` : `by undoing step ${step.id}`;
  return [
    ...(lost.length > 0 ? [`Saved ${abridged(lost)} beforehand. The user can restore that ${wayBack}.`] : []),
    ...(unsaved.length > 0 ? [`Not saved, so undo cannot restore it: ${listed(unsaved)}.`] : []),
  ];
}

export function evictionsInWords(evictions: readonly Eviction[]): string | undefined {
  const files = evictions.flatMap(({ step, path }) => (path === undefined ? [] : `${show(path)} before step ${step}`));
  const lastStep = evictions.findLast(({ path }) => path === undefined)?.step;
  const gone = [...(lastStep === undefined ? [] : [`the steps up to ${lastStep}`]), ...files];
  if (gone.length === 0) return undefined;
  return `The undo store was full, so ${abridged(gone)} can no longer be restored. The user can raise undo.maxBytes.`;
}

export function listed(paths: readonly string[]): string {
  return abridged(paths.map(show));
}

/** Not work: build output, an empty file, a file that was moved, and one that git took away and keeps. */
function discardedFiles({ info, files, git }: StoredStep): string[] {
  if (!info.discards && git.some(({ kind }) => kind === "head" || kind === "stash" || kind === "ref")) return [];
  const stillThere = new Set(files.map(({ after }) => after?.hash));
  return files
    .filter(({ after }) => after === undefined || after.size === 0 || info.discards)
    .filter(({ path, before }) => before?.size && !stillThere.has(before.hash) && buildFolderOf(path) === undefined)
    .map(({ path }) => path);
}

function discardedInGit(change: GitChange): string[] {
  if (change.kind === "stash") return change.dropped.map(({ subject }) => `the stash entry ${show(subject)}`);
  const isLoss = change.kind === "ref" && (change.after === undefined || change.dropped.length > 0);
  return isLoss ? [shortRefName(change.name)] : [];
}

function abridged(names: readonly string[]): string {
  const more = names.length - NAMES_IN_A_NOTE;
  return names.slice(0, NAMES_IN_A_NOTE).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

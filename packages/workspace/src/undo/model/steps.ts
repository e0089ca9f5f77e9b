import type { ChangedFile } from "@asw/snapshots";
import type { Judge } from "../../judge/judge.js";
import type { StoredStep } from "../store.js";
import type { Step, StepFile } from "../types.js";
import { buildFolderOf } from "./build-output.js";
import { gitInWords } from "./git-words.js";
import type { DetailedStep, FileChange } from "./types.js";

/** A step as the library gives it. The prompt is redacted once more, since a value may have become known since. */
export function plainStep({ secrets }: Judge, step: StoredStep): Step {
  const { id, time, turn, files, git, unconfirmed, unsaved, background, unfinished, undone, undoes } = step;
  const { discards: _discards, ...info } = step.info;
  return {
    id,
    time,
    ...info,
    ...(turn?.id !== undefined && { turn: turn.id }),
    ...(turn && { turnNumber: turn.number }),
    ...(turn?.prompt !== undefined && { prompt: secrets.redact(turn.prompt) }),
    files: files.map(plainFile),
    ...(git.length > 0 && { git: gitInWords(git, time).map((words) => secrets.redact(words)) }),
    unsaved,
    ...(unconfirmed.length > 0 && { unconfirmed: unconfirmed.map(plainFile) }),
    ...(background && { background }),
    ...(unfinished && { unfinished }),
    ...(undone && { undone }),
    ...(undoes && { undoes }),
  };
}

export function detailedStep(judge: Judge, step: StoredStep): DetailedStep {
  return { ...plainStep(judge, step), files: fileChanges(step.files, [step]) };
}

/** `files` is what `steps` come to. What a file tool wrote is no build output, wherever it lies. */
export function fileChanges(files: readonly ChangedFile[], steps: readonly StoredStep[]): FileChange[] {
  const edits = steps.filter(({ info }) => info.request.kind === "write");
  const edited = new Set(edits.flatMap((step) => step.files.map(({ path }) => path)));
  const deleted = new Map(
    files.flatMap(({ path, before, after }) => (before?.size && !after ? [[before.hash, path]] : [])),
  );
  return files.map(({ path, change, lines, after }) => {
    const buildFolder = edited.has(path) ? undefined : buildFolderOf(path);
    const movedFrom = change === "created" && !buildFolder ? deleted.get(after?.hash) : undefined;
    if (movedFrom) deleted.delete(after?.hash);
    return {
      path,
      change,
      ...(lines && { lines }),
      ...(movedFrom && { movedFrom }),
      ...(buildFolder && { buildFolder }),
    };
  });
}

function plainFile({ path, change }: ChangedFile): StepFile {
  return { path, change };
}

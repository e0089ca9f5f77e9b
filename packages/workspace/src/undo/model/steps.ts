import type { ChangedFile } from "@asw/snapshots";
import type { Judge } from "../../judge/judge.js";
import { isSecretFile, type StoredStep } from "../store.js";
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
    ...(git.length > 0 && { git: gitInWords(git).map((words) => secrets.redact(words)) }),
    unsaved,
    ...(unconfirmed.length > 0 && { unconfirmed: unconfirmed.map(plainFile) }),
    ...(background && { background }),
    ...(unfinished && { unfinished }),
    ...(undone && { undone }),
    ...(undoes && { undoes }),
  };
}

export function detailedStep(judge: Judge, step: StoredStep): DetailedStep {
  const isEdit = step.info.request.kind === "write";
  return { ...plainStep(judge, step), files: step.files.map((file) => fileChange(judge, file, isEdit)) };
}

/** What an agent's file tool wrote is no build output, wherever it lies. */
export function fileChange(judge: Judge, { path, change, lines }: ChangedFile, isEdit: boolean): FileChange {
  const buildFolder = isEdit ? undefined : buildFolderOf(path);
  return { path, change, ...(lines && !isSecretFile(judge, path) && { lines }), ...(buildFolder && { buildFolder }) };
}

function plainFile({ path, change }: ChangedFile): StepFile {
  return { path, change };
}

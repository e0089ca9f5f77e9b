import type { ChangedFile } from "@asw/snapshots";
import type { Judge } from "../judge/judge.js";
import type { Outcome } from "../log/journal.js";
import { gitInWords } from "./model/git-words.js";
import { isSecretFile, type StoredStep } from "./store.js";

/** So that the event stays well under the size that the log allows. */
const MAX_LOGGED_CHARACTERS = 100_000;
const CHARACTERS_BESIDE_A_PATH = 200;

/** A step's fields for the outcome event. A secret file gets no hashes, since they would let its content be guessed. */
export function loggedStep(judge: Judge, step: StoredStep): Outcome {
  const logged = ({ path, change, before, after }: ChangedFile): object =>
    isSecretFile(judge, path) ? { path, change } : { path, change, before: before?.hash, after: after?.hash };
  const files = firstThatFit(step.files, ({ path }) => path);
  return {
    step: step.id,
    files: files.map(logged),
    moreFiles: step.files.length - files.length || undefined,
    git: step.git.length > 0 ? firstThatFit(gitInWords(step.git, step.time), String) : undefined,
    unsaved: firstThatFit(step.unsaved, String),
    undoes: step.undoes && firstThatFit(step.undoes, String),
  };
}

function firstThatFit<T>(items: T[], textOf: (item: T) => string): T[] {
  let room = MAX_LOGGED_CHARACTERS;
  return items.filter((item) => {
    room -= JSON.stringify(textOf(item)).length + CHARACTERS_BESIDE_A_PATH;
    return room >= 0;
  });
}

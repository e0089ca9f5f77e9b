// What an undo did or would do, with the store's reasons put into words.
import type { Conflict, PlannedFile, UndoResult as StoredResult } from "@asw/snapshots";
import type { Judge } from "../../judge/judge.js";
import type { StepInfo } from "../store.js";
import type { Step, UndoResult } from "../types.js";
import { buildFolderOf } from "./build-output.js";
import { gitInWords, shortRefName } from "./git-words.js";
import { plainStep } from "./steps.js";
import type { FileChange } from "./types.js";

type Result = StoredResult<StepInfo>;

const CONFLICT_WORDS: Record<Conflict["why"], string> = {
  changed: "has changed since, and cannot be merged",
  unconfirmed: "may hold somebody else's work, since the end of the step was not seen",
  "last-copy": "may be the last copy of something that was not saved",
  "not-saved": "is no longer in the store as it was before",
  "moved-on": "is no longer where the step left it",
  busy: "is locked by a git that is still running",
};

const NOTHING_WORDS: Partial<Record<NonNullable<Result["nothing"]>, string>> = {
  "not-saved": "What was changed had not been saved.",
  unconfirmed: "The changes may be somebody else's, so each is restored only if its path is named.",
  "already-as-before": "Everything is as it was before.",
};

export interface UndoReport extends UndoResult {
  /** The steps that were selected, oldest first. */
  steps: Step[];
  /** What the undo does to files, or would do if no conflict stopped it. */
  plan: (PlannedFile & Pick<FileChange, "buildFolder">)[];
  /** What the steps did in git that it takes back, likewise. */
  git: string[];
  /** `subject` is a path, or something in git such as "branch main". `problem` completes the sentence. */
  obstacles: { subject: string; problem: string; forceable: boolean }[];
  /** The id of the step that the undo became. */
  step?: string;
}

export function reportOf(judge: Judge, result: Result): UndoReport {
  const { steps, restored, conflicts, plan, git, conflictDetails, nothing, step } = result;
  return {
    restored,
    conflicts,
    reason: nothing && NOTHING_WORDS[nothing],
    steps: steps.map((each) => plainStep(judge, each)),
    plan: plan.map((file) => ({ ...file, buildFolder: buildFolderOf(file.path) })),
    git: gitInWords(git, steps[0]?.time ?? "").map((words) => judge.secrets.redact(words)),
    obstacles: conflictDetails.map((conflict) => ({
      subject: subjectOf(conflict),
      problem: CONFLICT_WORDS[conflict.why],
      forceable: conflict.forceable,
    })),
    step: step?.id,
  };
}

function subjectOf({ path, git }: Conflict): string {
  if (git === undefined) return path;
  return git.startsWith("refs/") ? shortRefName(git) : `git's ${git}`;
}

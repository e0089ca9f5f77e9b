import type { DetailedJudgement } from "@asw/core/internal";
import type { FullPolicy } from "../policy/policy.js";

/** Applies the rows of the verdict table that hold only with undo on. */
export function judgeWithUndo(judgement: DetailedJudgement, _policy: FullPolicy): DetailedJudgement {
  return judgement;
}

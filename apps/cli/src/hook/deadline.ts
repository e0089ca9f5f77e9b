import { Deadline } from "@asw/core/processes";

/** A host lets the call through when a hook is slow, so the hook gives up first. */
export function deadlineIn(ms: number): Deadline {
  return new Deadline(ms, () => new Error(`No answer within the deadline of ${ms} ms.`));
}

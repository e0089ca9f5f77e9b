import type { Reply } from "../hosts/host.js";

export interface Answer {
  /** Empty if there is no objection. */
  reply: Reply;
  /** For standard error. */
  warning?: string;
  /** Names the part of the code that the call went through, for the code cache. */
  kind?: string;
}

/** The end of a process that worked on a command, in place of answering a call. */
export interface Ending extends Pick<Answer, "kind"> {
  exitCode: number;
}

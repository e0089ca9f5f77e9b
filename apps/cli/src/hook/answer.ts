import type { Reply } from "../hosts/host.js";

export interface Answer {
  /** Empty if there is no objection. */
  reply: Reply;
  /** For standard error. */
  warning?: string;
  /** Names the part of the code that the call went through, for the code cache. */
  kind?: string;
}

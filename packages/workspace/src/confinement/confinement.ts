import type { Decision } from "@asw/core";
import type { Sandbox as Wrapper } from "@asw/core/processes";
import type { Reverted } from "@asw/sandbox/auto";
import type { Request } from "../judge/requests.js";
import type { Journal } from "../log/journal.js";
import type { Permit } from "../pipeline/pipeline.js";

export interface Occasion {
  request: Request;
  background: boolean;
}

/** Tells a sandbox what the policy allows each command, and tells the log and the caller what came of that. */
export interface Confinement {
  /** Whether every command runs apart from the machine, sees no other process, and leaves none behind. */
  readonly isolates: boolean;
  /** Wraps the launch of a command that may run. Undefined if it is to run as it is. */
  sandbox(permit: Permit, occasion: Occasion): Wrapper | undefined;
  /** Why no command can run, if so. */
  problem?(): Promise<Decision | undefined>;
  /** The folder that a real path is to be read under, if commands see it in a private /tmp. */
  tempRootOf?(real: string): string | undefined;
  close?(): Promise<void>;
}

/** Reports one command's changes to protected paths: on its standard error, in the log, and for its notes. */
export class RevertLog {
  readonly reasons: string[] = [];
  readonly add: (reverted: Reverted) => void;

  constructor(journal: Journal, decision: number, remark: (line: string) => void) {
    this.add = (reverted): void => {
      this.reasons.push(reverted.reason);
      remark(`asw: ${reverted.reason}`);
      void journal.note("warning", { decision, rule: "confine.undone", ...reverted });
    };
  }
}

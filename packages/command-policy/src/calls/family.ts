import type { ProgramSpec } from "../model/spec.js";
import type { ProgramCall } from "./program-call.js";

/** Our own tables may also name code, for what no table can say. */
export interface BuiltinSpec extends ProgramSpec {
  subcommands?: Record<string, BuiltinSpec>;
  otherwise?: BuiltinSpec;
  /** Whether `python -m NAME` runs the same program. */
  module?: true;
  /** Whether a script of this name in the workspace is this program too, as `./gradlew` is. */
  workspaceScript?: true;
  reader?: (call: ProgramCall) => void;
}

export type Family = Record<string, BuiltinSpec>;

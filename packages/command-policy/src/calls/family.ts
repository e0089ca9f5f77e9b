import type { RuleId } from "@asw/core";
import type { ProgramSpec } from "../model/spec.js";
import type { MaybeFindings } from "./findings.js";
import type { ProgramCall } from "./program-call.js";

/** Judges what a table cannot say of a call. It reports effects through the call, and returns what else it found. */
export type Reader = (call: ProgramCall) => MaybeFindings;

/** Our own tables may also name code, for what no table can say. */
export interface BuiltinSpec extends ProgramSpec {
  subcommands?: Record<string, BuiltinSpec>;
  otherwise?: BuiltinSpec;
  /** Whether `python -m NAME` runs the same program. */
  module?: true;
  /** Whether a script of this name in the workspace is this program too, as `./gradlew` is. */
  workspaceScript?: true;
  reader?: Reader;
  /**
   * Whether `strict` runs the entry's programs, as far as the table allows, or else the names of those that it does.
   * Describing a further program, so that its dangers are seen, therefore never loosens that preset.
   */
  strict?: true | string;
  /** Commands with the rule that decides each under `standard`, on both sides of what the entry stops. A test runs them. */
  examples?: Record<string, RuleId | "path.outside">;
}

export type Family = Record<string, BuiltinSpec>;

import type { RuleId } from "@asw/core";
import type { ProgramSpec } from "../model/spec.js";
import type { MaybeFindings } from "./findings.js";
import type { ProgramCall } from "./program-call.js";

/** Judges what a table cannot say of a call. It reports effects through the call, and returns what else it found. */
export type Reader = (call: ProgramCall) => MaybeFindings;

/**
 * What a program is to confinement.
 * - `plain` does only what its words say. `remote` is plain, and needs credentials when it uses the network.
 * - `outside` is plain, and always needs credentials or a socket that confined code does not get.
 * - `code` runs code, and `codeOutside` needs credentials as well. `taskRunner` runs code unless its tasks were read.
 */
export type Nature = "plain" | "remote" | "outside" | "code" | "codeOutside" | "taskRunner";

/** Our own tables may also name code, for what no table can say. */
export interface BuiltinSpec extends ProgramSpec {
  subcommands?: Record<string, BuiltinSpec>;
  otherwise?: BuiltinSpec;
  /** Whether `python -m NAME` runs the same program. */
  module?: true;
  reader?: Reader;
  /**
   * Whether `strict` runs the entry's programs, as far as the table allows, or else the names of those that it does.
   * Describing a further program, so that its dangers are seen, therefore never loosens that preset.
   */
  strict?: true | string;
  /** Commands with the rule that decides each under `standard`, on both sides of what the entry stops. A test runs them. */
  examples?: Record<string, RuleId | "path.outside">;
  /** Default: `code`. */
  nature?: Nature;
}

export type Family = Record<string, BuiltinSpec>;

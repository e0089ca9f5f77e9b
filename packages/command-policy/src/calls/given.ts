// A program's words, sorted out.
import type { Flag, Operands, Program } from "../model/program.js";

export interface GivenFlag {
  /** The table's first spelling, or the spelling given if the table has none. */
  name: string;
  values: string[];
  flag?: Flag;
  /** How many operands came before it. */
  position: number;
  /** For a flag that is not listed, the next word, if that could be its value. */
  maybeValue?: string;
}

/** How to read a flag that is not listed: as a listed one that it abbreviates, or as itself with or without a value. */
export type FlagReading = Flag | "alone" | "withValue";

/** The readings to use, by the index of the flag's word. */
export type Choices = ReadonlyMap<number, FlagReading>;

export interface Doubt {
  at: number;
  /** The readings besides the one that was used. */
  others: FlagReading[];
}

export interface Arguments {
  /** The program and then each subcommand. */
  levels: Program[];
  subcommands: string[];
  /** A subcommand that the table does not list. */
  unlisted?: string;
  flags: GivenFlag[];
  operands: string[];
  pattern: Operands;
  /** How many operands came before "--", if it was given. */
  doubleDash?: number;
  /** The words after a script or a command, which belong to that. */
  rest: string[];
  /** The flags that can be read in more than one way. */
  doubts: Doubt[];
}

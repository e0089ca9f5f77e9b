import type { Place } from "../model/place.js";
import type { Piece } from "./fields.js";
import type { Script, Word, WordPart } from "./parser.js";
import type { Scope } from "./scope.js";
import type { State } from "./state.js";

/** What the words are for, where that matters: a check of their values, or the setting of variables. */
export type Purpose = "test" | "settings" | undefined;

/** Expands the words of one command as bash would, judging the commands inside them on the way. */
export interface Expander extends Place {
  /** Expansions such as `${x:=1}` change it. */
  state: State;
  readonly scope: Scope;
  readonly purpose: Purpose;
  /** A word as arguments: with braces, splitting and globs. */
  fields(word: Word, isProgram?: boolean): string[];
  /** A word as one text, as in an assignment. */
  text(word: Word, isAssignment?: boolean): string;
  /** A word as a pattern, in which quoted characters stand for themselves. */
  pattern(word: Word): string;
  quotedText(parts: readonly WordPart[]): string;
  pieces(word: Word, isAssignment?: boolean): Piece[];
  /** From now on `>(…)` waits for `feedReaders`, since it reads what the command prints. */
  deferReaders(): (Script | undefined)[];
  feedReaders(readers: readonly (Script | undefined)[], output: string): void;
  /** Judges the script of a substitution and returns what it prints. */
  substitute(script: Script | undefined, stdin?: string): string;
}

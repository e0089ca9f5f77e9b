// The user's `allow`, `ask` and `deny` rules, as the analysis sees them.
import type { Decision, Effect } from "@asw/core";

export interface Rules {
  /** The allow rules that match a program, and what the other rules say against it. */
  match(command: RuleSubject): { allowRules: Rule[]; refusals: Refusal[] };
  refusalsOfBuiltin(words: readonly string[]): Refusal[];
  refusalsOfText(text: string): Refusal[];
}

export interface Rule {
  readonly words: readonly string[];
  readonly decision: Decision;
  /** The effects of the rule's own words, worked out on first use. */
  ownEffects: readonly Effect[] | undefined;
}

/** One run of a program, as the rules see it. */
export interface RuleSubject {
  /** The program's name in the tables, and that name with its subcommands. */
  name: string;
  title: string;
  /** The program as the command spelt it. */
  given: string;
  words: readonly string[];
  cwd: string;
  root: string;
}

export interface Refusal {
  target: string;
  decision: Decision;
}

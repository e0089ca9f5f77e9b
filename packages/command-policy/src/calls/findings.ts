import type { Effect } from "@asw/core";

/** What a reader, or the role of a word, found out about a call. What it leaves out stays as the table says. */
export interface Findings {
  /** What the program prints. */
  output?: string;
  /** It fails only for reasons that the line cannot cause. */
  succeeds?: boolean;
  /** What it prints comes from the network. */
  downloads?: boolean;
  /** Like the trait `local`. */
  isLocal?: boolean;
  /** Like the trait `changesMore`. */
  changesMore?: boolean;
  asksForHelp?: boolean;
  /** A package runner finds its tool in the project, and so fetches nothing. */
  runsInstalledTool?: boolean;
  /** It only makes a running service read its settings again. */
  reloads?: boolean;
  /** A task runner starts nothing but what its reader has judged. */
  isFullyRead?: boolean;
  git?: Effect["git"];
  /** The folder of the repository, if that is not the one that git runs in. */
  repository?: string;
  pushesTo?: Effect["pushesTo"];
  setsRemotes?: Effect["setsRemotes"];
}

/** What a step returns. One that only reports effects has nothing to add. */
// biome-ignore lint/suspicious/noConfusingVoidType: such a step is declared to return void
export type MaybeFindings = Findings | void;

/** Where both say something, `second` holds: a reader knows more than a role, and a subcommand's more than its program's. */
export function joined(first: Findings, second: MaybeFindings): Findings {
  if (!second) return first;
  return Object.assign({}, first, second, { output: second.output ?? first.output });
}

/** Past the first six a command is denied; past the others the word counts as unknown. */
export const LIMITS = {
  /** Characters in a line. */
  length: 2 * 1024 * 1024,
  /** Levels of substitutions, groups, wrappers and scripts. */
  depth: 64,
  /** Commands, words and paths looked at, counting each round of a loop. */
  steps: 200_000,
  /** Characters that expansions yield, in all. */
  expandedLength: 32 * 1024 * 1024,
  /** Variables and functions set on the line. */
  names: 1000,
  traps: 32,
  /** Words from one brace list or glob. */
  words: 10_000,
  /** Folder entries visited for globs, `find` and archives, in all. */
  entries: 500_000,
  /** Characters in a path. */
  path: 4096,
} as const;

export class LimitError extends Error {}

/** A character of a path counts as so many expanded ones, since the kernel resolves it too. */
export const PATH_COST = 8;

/** So does a word that is sorted into flags and operands. */
export const WORD_COST = 8;

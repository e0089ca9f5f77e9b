/** Past the first four a command is denied; past the others the word counts as unknown. */
export const LIMITS = {
  /** Characters in a line, and in a text that it builds. */
  length: 2 * 1024 * 1024,
  /** Levels of substitutions, groups, wrappers and scripts. */
  depth: 64,
  /** Variables and functions set on the line. */
  names: 1000,
  traps: 32,
  /** Words from one brace list or glob. */
  words: 10_000,
  /** Characters in a path. */
  path: 4096,
} as const;

export class LimitError extends Error {}

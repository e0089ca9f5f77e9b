/** A vendor's token: a literal prefix and a bounded body. The prefix must lie in a run of 20 token characters. */
export interface TokenFormat {
  /** Lower-case letters and hyphens: it goes into the placeholder. */
  kind: string;
  description: string;
  /** Separated by spaces, and each at least two characters long. */
  prefixes: string;
  /** Sticky: what follows the prefix. */
  body: RegExp;
  /** Sticky, for a fixed part in mid-token: a lookbehind whose first group is the part before the prefix. */
  lead?: RegExp;
  /**
   * Patterns, separated by spaces, from which the tests make values, so that no token stands in the source. `<a36>` is
   * 36 random characters of an alphabet: a (letters and digits), l (lower case and digits), u (upper case and digits),
   * d (digits), h (hex), b (base64) or w (base64 for URLs).
   */
  examples: { matching: string; notMatching: string };
}

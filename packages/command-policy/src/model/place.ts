import type { Access } from "@asw/core";
import type { Analysis } from "./analysis.js";

/** Where a command stands. */
export interface Place {
  analysis: Analysis;
  cwd: string;
  /** `missingFile` is a secret file that the command gets to only if it does not exist. */
  state?: { missingFile?: string };
}

/**
 * Besides the three accesses: `look` sees names and sizes but no content, `search` reads but shows only matches or
 * counts, and `load` hands a file to a runtime.
 */
export type PathUse = Access | "look" | "search" | "load";

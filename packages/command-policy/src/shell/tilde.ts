import { basename, dirname } from "node:path";
import { UNKNOWN } from "../model/text.js";
import type { Expander } from "./expander.js";
import { valuesOf } from "./state.js";

/** Where an unquoted stretch stands in its word. */
interface Position {
  first: boolean;
  last: boolean;
  /** In an assignment a tilde also counts after ":". */
  assignment: boolean;
  /** The word still has its `name=`, as in `dd of=~/x`. */
  bare: boolean;
}

/** Expands the tildes of an unquoted stretch of source text, and removes its backslashes. */
export function expandTilde(source: string, position: Position, expander: Expander): string {
  return source.replace(
    /\\([\s\S])|~([\w.+-]*)(?=[/:]|$)/g,
    (match, escaped: string | undefined, user: string, at: number) => {
      if (escaped !== undefined) return escaped === "\n" ? "" : escaped;
      const endsInQuotes = at + match.length === source.length && !position.last;
      return startsPath(source, at, position) && !endsInQuotes ? folderOf(user, expander) : match;
    },
  );
}

function startsPath(source: string, at: number, { first, assignment, bare }: Position): boolean {
  if (at === 0) return first;
  return assignment && (source[at - 1] === ":" || (bare && first && source.indexOf("=") === at - 1));
}

function folderOf(user: string, { state, analysis }: Expander): string {
  const { home } = analysis.policy;
  if (user === "") return valuesOf(state, "HOME")?.[0] ?? home;
  if (user === "+") return state.cwd;
  if (user === "-") return valuesOf(state, "OLDPWD")?.[0] ?? UNKNOWN;
  if (/^[+-]?\d+$/.test(user)) return UNKNOWN;
  // Some user's home: where exactly makes no difference to the verdict.
  if (user === basename(home)) return home;
  return user === "root" ? "/root" : `${dirname(home) === "/Users" ? "/Users" : "/home"}/${user}`;
}

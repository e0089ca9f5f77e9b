// The facts for confinement that depend on how a program was named, and not on what its table says.
import { basename, dirname } from "node:path";
import type { Effect } from "@asw/core";
import { isKnown, printable } from "../model/text.js";
import { lineOf } from "../shell/line.js";
import type { Scope } from "../shell/scope.js";
import { type State, valuesOf } from "../shell/state.js";

/** Confined code cannot write here. */
const SYSTEM_FOLDER = /^\/(?:usr|bin|sbin|opt|snap|nix)(?:\/(?!.*\.\.)|$)/;

/** `effects` are those of the program and of all that it starts. */
export function markCommand(
  argv: readonly string[],
  effects: readonly Effect[],
  state: State,
  { analysis }: Scope,
): void {
  const [first] = effects;
  if (!first) return;
  if (isStrangeFile(argv[0] ?? "", effects, state)) first.runsCode = "unseen";
  if (analysis.policy.unconfined.some((rule) => rule.every((word, at) => argv[at] === word))) {
    for (const effect of effects) Object.assign(effect, { runsCode: undefined, leftOutside: true });
    first.needsOutside = true;
  }
  if (analysis.script !== undefined) return;

  // What `sudo` or `tmux` starts cannot be run apart from it, but what `timeout` or `sh -c` starts can.
  const marked = effects.filter(
    ({ typedCommand, runsCode, needsOutside, git, rule }) =>
      (typedCommand === undefined || first.needsOutside) &&
      (runsCode || needsOutside || git || rule === "command.script"),
  );
  if (marked.length === 0) return;
  const typedCommand = printable(lineOf(argv));
  // A rule for inline code would let any code out.
  const isRepeatable = argv.every(isKnown) && !effects.some(({ kind }) => kind === "code" || kind === "unknown");
  for (const effect of marked)
    Object.assign(effect, { typedCommand, unconfinedRules: isRepeatable ? [typedCommand] : undefined });
}

/** A file that only has the name of a known program, unless it was read as a script. */
function isStrangeFile(word: string, effects: readonly Effect[], state: State): boolean {
  if (!word.includes("/")) return false;
  const folder = dirname(word);
  if (
    SYSTEM_FOLDER.test(folder) ||
    (folder.startsWith("/") && valuesOf(state, "PATH")?.[0]?.split(":").includes(folder))
  )
    return false;
  return !effects.some(({ rule, program }) => rule === "command.script" && program === basename(word));
}

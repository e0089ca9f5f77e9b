// No save, no destruction: each way in which a save can fall short becomes a question that names the cause.
import { resolve } from "node:path";
import { type Decision, type Effect, show } from "@asw/core";
import { type Gap, isBesideGitState, type SaveResult } from "@asw/snapshots";
import { destroyedBy, pathsDiscardedBy, SAVED_RULE, tooLargeDecision } from "../judge/undo-verdicts.js";
import { listed } from "./notes.js";
import type { SaveScope } from "./save-scope.js";

const GAP_WORDS: Record<Gap["why"], string> = {
  "too-large": "larger than undo.maxFileBytes",
  "tree-too-large": "too large as a whole",
  rebuildable: "in a folder that can be rebuilt",
  excluded: "listed in undo.exclude",
  unreadable: "not readable",
  special: "not a regular file",
};

const CONFIRM = "Ask the user to confirm it or to run it.";
const CONFIRM_OR_EXCLUDE = "Ask the user to confirm it. They can list what need not be saved in undo.exclude.";

export interface Intent extends SaveScope {
  effects: readonly Effect[];
  root: string;
  /** The request's delete is one half of a move. */
  moves?: boolean;
}

/** Holds a save against what the request may destroy. */
export function shortfallOf(saved: SaveResult, intent: Intent): Decision | undefined {
  return unsavedDiscard(saved, intent) ?? unsavedTarget(saved, intent) ?? unsavedInTree(saved, intent);
}

export function failedSave(cause: string): Decision {
  return unsaved(`This could not be undone. ${cause}`, CONFIRM);
}

/** Such as `"a.bin", "b.bin" (larger than undo.maxFileBytes)`. */
export function gapsInWords(gaps: readonly Gap[]): string {
  const reasons = [...new Set(gaps.map(({ why }) => why))];
  const pathsFor = (reason: Gap["why"]): string[] => gaps.flatMap(({ path, why }) => (why === reason ? path : []));
  return reasons.map((reason) => `${listed(pathsFor(reason))} (${GAP_WORDS[reason]})`).join(" and ");
}

/** A discard was allowed only because it would be saved. */
function unsavedDiscard(saved: SaveResult, { effects, root }: Intent): Decision | undefined {
  const gaps = effects
    .filter(({ rule }) => rule === SAVED_RULE)
    .flatMap((effect) => pathsDiscardedBy(effect, effects, root) ?? "..")
    .flatMap((path) => saved.gapsUnder(path))
    .filter(({ path, why }) => why === "tree-too-large" || !isBesideGitState(path));
  if (gaps.length === 0) return undefined;
  return unsaved(`This discards work that could not be brought back: undo cannot save ${gapsInWords(gaps)}.`, CONFIRM);
}

function unsavedTarget(saved: SaveResult, { effects, root, moves }: Intent): Decision | undefined {
  const gaps = moves
    ? []
    : effects.flatMap((effect) => destroyedBy(effect, root) ?? []).flatMap((path) => saved.gapsUnder(path));
  const large = gaps.find(({ path, why }) => why === "tree-too-large" && path !== ".");
  if (large) return { verdict: "ask", ...tooLargeDecision(large.path) };
  const unreadable = gaps.filter(({ why }) => why === "unreadable");
  return unreadable.length > 0 ? failedSave(`Undo cannot save ${gapsInWords(unreadable)}.`) : undefined;
}

/** A command that may change anything. A single file that cannot be saved is named only until one has gone ahead. */
function unsavedInTree(saved: SaveResult, { wholeTree, effects, root }: Intent): Decision | undefined {
  if (!wholeTree) return undefined;
  if (saved.tree === undefined) {
    const reason = `This may change any file, and could not be undone: ${show(root)} is a home folder or too large to save.`;
    return unsaved(reason, CONFIRM_OR_EXCLUDE);
  }
  // The judge has asked about a large file that the request names.
  const targets = effects.some(({ rule }) => rule === "undo.too-large")
    ? effects.map((each) => destroyedBy(each, root))
    : [];
  const gaps = saved.newGaps.filter(({ path }) => !targets.includes(resolve(root, path)));
  if (gaps.length === 0) return undefined;
  const reason = `This may change any file, and undo cannot save ${gapsInWords(gaps)}. After a yes, this is not asked again.`;
  return unsaved(reason, CONFIRM_OR_EXCLUDE);
}

function unsaved(reason: string, hint: string): Decision {
  return { verdict: "ask", rule: "undo.unsaved", reason, hint };
}

import { type Effect, isWithin, type Judgement, judgementOf, show, VERDICTS } from "@asw/core";
import { entryAt } from "@asw/core/files";
import { findTooLarge, type StoreOptions } from "@asw/snapshots";
import type { FullPolicy } from "../policy/policy.js";
import type { Surroundings } from "../policy/surroundings.js";
import { namedChange, savableGitFolder } from "./undo-targets.js";

export const SAVED_RULE = "undo.saved";

/** Counting a folder's files is part of judging, so it has to be quick. What takes longer counts as too large. */
const MEASURING_MS = 2_000;

/** Programs that name a file as changed, and yet leave its content to be had. */
const KEEPS_CONTENT: Record<string, readonly (string | undefined)[]> = {
  write: ["chmod", "chown", "chgrp", "touch", "sqlite3", "duckdb"],
  delete: ["mv"],
};

export interface UndoContext {
  root: string;
  policy: FullPolicy;
  surroundings: Surroundings;
  /** The request's delete is one half of a move. */
  moves?: boolean;
}

/** Applies the rows of the verdict table that hold only with undo on. */
export function judgeWithUndo(judgement: Judgement, { root, policy, surroundings, moves }: UndoContext): Judgement {
  const { undo, preset } = policy;
  if (!undo.enabled || moves) return judgement;
  const { effects } = judgement;
  if (!effects.some(({ kind }) => kind === "write" || kind === "delete" || kind === "irreversible")) return judgement;
  const { stateDir, home, env } = surroundings;
  const store: StoreOptions = { root, stateDir, home, env, timeLimitMs: MEASURING_MS, ...undo };
  const losses = effects.flatMap((effect): Effect[] => {
    const lost = tooLargeToSave(effect, store);
    if (lost === undefined) return [];
    const { target, program } = effect;
    return [
      { ...tooLargeDecision(lost), verdict: VERDICTS.irreversible[preset], kind: "irreversible", target, program },
    ];
  });
  const canRelyOnSave = (effect: Effect): boolean =>
    (effect.discards === "named" || isSavedWhole(effect.discardsFile, store)) &&
    effect.verdict === "ask" &&
    effect.rule === "command.irreversible" &&
    pathsDiscardedBy(effect, effects, root) !== undefined;
  if (losses.length === 0 && !effects.some(canRelyOnSave)) return judgement;
  const reconsidered = effects.map((effect) =>
    losses.length === 0 && canRelyOnSave(effect) ? lifted(effect) : effect,
  );
  return judgementOf([...losses, ...reconsidered]);
}

/** All that must be saved for a discard to be harmless. Undefined if some of it lies where undo does not reach. */
export function pathsDiscardedBy(
  { repository, discardsFile }: Effect,
  effects: readonly Effect[],
  root: string,
): string[] | undefined {
  // SQLite keeps its latest changes in a file beside the database.
  if (discardsFile) return isWithin(root, discardsFile) ? [discardsFile, `${discardsFile}-wal`] : undefined;
  const gitFolder = repository === undefined ? undefined : savableGitFolder(repository, root);
  const files = effects.flatMap((effect) => (effect.git && namedChange(effect)) || []);
  return gitFolder !== undefined && files.every((file) => isWithin(root, file)) ? [gitFolder, ...files] : undefined;
}

export function tooLargeDecision(path: string): Pick<Effect, "rule" | "reason" | "hint"> {
  return {
    rule: "undo.too-large",
    reason: `${show(path)} is too large to save, so this could not be undone.`,
    hint: "Ask the user to confirm it. If it can be rebuilt, they can list it in undo.exclude.",
  };
}

/** The path whose present content an effect destroys. Writing to a folder only adds to it. */
export function destroyedBy(effect: Effect, root: string): string | undefined {
  const path = namedChange(effect);
  if (path === undefined || !isWithin(root, path)) return undefined;
  if (effect.appends || KEEPS_CONTENT[effect.kind]?.includes(effect.program)) return undefined;
  const stats = entryAt(path);
  return stats?.isFile() || (effect.kind === "delete" && stats?.isDirectory()) ? path : undefined;
}

function tooLargeToSave(effect: Effect, store: StoreOptions): string | undefined {
  const path = destroyedBy(effect, store.root);
  return path === undefined ? undefined : findTooLarge(store, path);
}

function isSavedWhole(file: string | undefined, store: StoreOptions): boolean {
  if (file === undefined || !isWithin(store.root, file)) return false;
  return findTooLarge(store, file) === undefined;
}

function lifted({ hint: _hint, allowRule: _allowRule, ...effect }: Effect): Effect {
  const reason = `What ${show(effect.target)} discards is saved first, so the user can bring it back.`;
  return { ...effect, verdict: "allow", rule: SAVED_RULE, reason };
}

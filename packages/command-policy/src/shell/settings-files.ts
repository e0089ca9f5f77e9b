// A script may load `.env` into its variables, as a program in any other language may.
import type { Effect } from "@asw/core";
import type { Scope } from "./scope.js";

export function isSettingsFile(path: string): boolean {
  return /(?:^|\/)\.env(?:rc|\.[\w.-]+)?$|\.env$/i.test(path.slice(-256));
}

/**
 * Judges code whose output sets variables, such as the inside of `export $(grep -v '^#' .env)`. If it only filters
 * text, and `isLoad` agrees, its reads of a settings file count as loading that file.
 */
export function loadingSettings<T>(
  { analysis, handlers }: Scope,
  run: () => T,
  isLoad: (effects: readonly Effect[]) => boolean = () => true,
): T {
  if (!analysis.isInScriptFile) return run();
  const before = analysis.effectCount;
  const result = run();
  const effects = analysis.effectsSince(before);
  if (!effects.some(readsSettings) || !effects.every(onlyFilters) || !isLoad(effects)) return result;
  analysis.withdraw(before, readsSettings);
  // What the script does with the values cannot be followed, so it counts as code.
  for (const { target } of effects.filter(readsSettings))
    handlers.path({ analysis, cwd: "/" }, target, "load", { runsCode: "unseen" });
  return result;
}

function readsSettings({ kind, rule, target }: Effect): boolean {
  return kind === "read" && rule === "secret.file" && isSettingsFile(target);
}

function onlyFilters({ kind, rule, program }: Effect): boolean {
  // An effect without a program is the shell's own, such as setting a variable whose name is not known.
  return kind === "read" || rule === "command.everyday" || (kind === "run" && program === undefined);
}

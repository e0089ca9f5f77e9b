import { isAbsolute, resolve } from "node:path";
import { absolute, realOrSame } from "@asw/core/files";
import { COST } from "../model/budget.js";
import { LIMITS } from "../model/limits.js";
import { hasKnownShape, UNKNOWN, UNSET } from "../model/text.js";
import type { Outcome, Scope } from "./scope.js";
import { restoreVariables, type State, valuesOf, withVariable } from "./state.js";

/** Going somewhere is no effect; what is done there is judged from there. */
export function cd(args: readonly string[], state: State, scope: Scope): Outcome {
  const operands = args.filter((arg) => !/^-(?:[LPe@]+|-)$/.test(arg));
  const [given = valuesOf(state, "HOME")?.[0] ?? scope.analysis.policy.home] = operands;
  const word = given === "-" ? (valuesOf(state, "OLDPWD")?.[0] ?? UNKNOWN) : given;
  const searched = !/^\.{0,2}(?:\/|$)/.test(word) && Boolean(valuesOf(state, "CDPATH")?.[0]);
  scope.analysis.budget.spend(2 * (COST.path + (state.cwd.length + word.length) * COST.pathCharacter));
  // To zsh `cd old new` replaces a part of the current path, and `cd -2` goes back two folders.
  const isZshForm = (operands.length === 2 || /^[-+]\d+$/.test(word)) && scope.analysis.followsZsh();
  // With an empty word `cd` stays where it is, or goes to what is left of the path.
  if (word.includes(UNSET) && state.cwd.length + word.length <= LIMITS.path) {
    const cwd = word.startsWith(`${UNSET}/`) ? `/${word}` : absolute(state.cwd, word);
    return { ok: [moved(state, cwd)], failed: [state], output: "" };
  }
  if (
    isZshForm ||
    !hasKnownShape(word) ||
    searched ||
    state.cwd.length + word.length > LIMITS.path ||
    !(hasKnownShape(state.cwd) || isAbsolute(word))
  ) {
    return { ok: [moved(state, UNKNOWN)], failed: [state], output: "" };
  }
  // Bash folds ".." before it follows links, and tries it the kernel's way if that leads nowhere.
  const logical = resolve(state.cwd, word);
  const physical = realOrSame(absolute(state.cwd, word));
  const wantsPhysical = args.some((arg) => /^-\w*P/.test(arg)) || state.options.includes("physical");
  const target = wantsPhysical ? physical : logical;
  const { isSureFolder } = scope.handlers;
  const certain =
    operands.length <= 1 &&
    isSureFolder(scope.analysis, target) &&
    (!word.includes("..") || isSureFolder(scope.analysis, physical));
  const targets = certain || realOrSame(target) === physical ? [target] : [target, physical];
  return { ok: targets.map((cwd) => moved(state, cwd)), failed: certain ? [] : [state], output: "" };
}

export function pushd(args: readonly string[], state: State, scope: Scope): Outcome {
  const rotates = args.length === 0 || args.some((arg) => /^[-+][\dn]/.test(arg));
  const { ok, failed } = cd(rotates ? [UNKNOWN] : args, state, scope);
  const folders = rotates ? [UNKNOWN] : [state.cwd, ...state.folders.slice(0, 63)];
  return { ok: ok.map((next) => ({ ...next, folders })), failed, output: UNKNOWN };
}

export function popd(args: readonly string[], state: State): Outcome {
  const [top, ...rest] = args.length > 0 ? [UNKNOWN] : state.folders;
  if (top === undefined) return { ok: [], failed: [state], output: "" };
  return {
    ok: [{ ...moved(state, top), folders: top === UNKNOWN ? [UNKNOWN] : rest }],
    failed: [],
    output: UNKNOWN,
  };
}

function moved(state: State, cwd: string): State {
  const fresh = state.variables.has("PWD")
    ? restoreVariables(state, { ...state, variables: new Map() }, ["PWD"])
    : state;
  return { ...withVariable(fresh, "OLDPWD", [state.cwd]), cwd };
}

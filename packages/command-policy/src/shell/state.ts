import { LIMITS, LimitError } from "../model/limits.js";
import type { Environment } from "../model/options.js";
import { derivedFrom, hasHole, isKnown, isNumber, OWN_JOB, SOME_NUMBER, UNKNOWN } from "../model/text.js";
import type { FunctionNode } from "./parser.js";

export interface Variable {
  /** One for a plain variable, any number for an array, none once it is unset. */
  values: readonly string[];
  exported: boolean;
  /** Declared so that bash alters or evaluates what is assigned to it. */
  special?: boolean;
}

/** One state that the shell may be in. Never changed in place, since branches share it. */
export interface State {
  cwd: string;
  env: Environment;
  variables: ReadonlyMap<string, Variable>;
  functions: ReadonlyMap<string, FunctionNode>;
  /** `$0`, `$1` and so on. */
  args: readonly string[];
  /** What `popd` goes back to. */
  folders: readonly string[];
  /** Set by `set` and `shopt`. */
  options: readonly string[];
  traps: readonly string[];
  /** A secret file that a test has found to be missing. */
  missingFile?: string;
}

/** More states than this are folded into one. */
const MAX_STATES = 8;
const NUMERIC_VARIABLE = /^(?:RANDOM|SRANDOM|SECONDS|LINENO|E?UID|PPID|BASHPID|EPOCH\w+|PIPESTATUS|OPTIND|SHLVL)$/;
/** Bash sets these itself, whatever the environment holds. */
const SHELL_VARIABLE = /^(?:_|OLDPWD|REPLY|OPTARG|BASH_\w+)$/;

export function initialState(cwd: string, env: Environment): State {
  const args = ["bash", UNKNOWN];
  return { cwd, env, variables: new Map(), functions: new Map(), args, folders: [], options: [], traps: [] };
}

/** The state of a new shell that this one starts. */
export function childState(parent: State, args: readonly string[]): State {
  const variables = new Map([...parent.variables].filter(([name, { exported }]) => exported && name !== "IFS"));
  return { ...parent, variables, args, folders: [], options: [], traps: [] };
}

/** Undefined if neither the line nor the environment sets it. */
export function valuesOf(state: State, name: string): readonly string[] | undefined {
  const set = state.variables.get(name);
  if (set) return set.values;
  if (name === "PWD") return [state.cwd];
  if (name === "IFS") return [" \t\n"];
  if (name === "BASH_SOURCE") return state.args.slice(0, 1);
  if (NUMERIC_VARIABLE.test(name)) return [SOME_NUMBER];
  if (SHELL_VARIABLE.test(name)) return [UNKNOWN];
  const inherited = state.env[name];
  return typeof inherited === "string" ? [inherited] : undefined;
}

export function withVariable(
  state: State,
  name: string,
  values: readonly string[],
  changes?: Partial<Variable>,
): State {
  const old = state.variables.get(name);
  const exported = changes?.exported ?? old?.exported ?? (name in state.env || state.options.includes("allexport"));
  const special = changes?.special ?? old?.special;
  if (old && sameList(old.values, values) && old.exported === exported && old.special === special) return state;
  return { ...state, variables: withEntry(state.variables, name, { values, exported, special }) };
}

export function withEntry<T>(map: ReadonlyMap<string, T>, name: string, value: T): Map<string, T> {
  if (map.size >= LIMITS.names && !map.has(name)) throw new LimitError(`sets more than ${LIMITS.names} names`);
  return new Map(map).set(name, value);
}

/** Puts the named variables back as they were in `earlier`. */
export function restoreVariables(state: State, earlier: State, names: Iterable<string>): State {
  const variables = new Map(state.variables);
  for (const name of names) {
    const old = earlier.variables.get(name);
    if (old) variables.set(name, old);
    else variables.delete(name);
  }
  return { ...state, variables };
}

export function union(first: readonly State[], second: readonly State[]): readonly State[] {
  if (first === second || second.length === 0) return first;
  const all = [...first];
  for (const state of second) {
    if (!all.some((known) => known === state || isSame(known, state))) all.push(state);
  }
  return all.length > MAX_STATES ? [all.reduce(widen)] : all;
}

/** A state that covers both: whatever differs becomes unknown. Returns `base` itself if it covers `other` already. */
export function widen(base: State, other: State): State {
  let wide = base;
  if (base.cwd !== other.cwd && base.cwd !== UNKNOWN) wide = { ...wide, cwd: UNKNOWN };
  if (base.missingFile !== undefined && base.missingFile !== other.missingFile)
    wide = { ...wide, missingFile: undefined };
  for (const name of base.variables === other.variables
    ? []
    : new Set([...base.variables.keys(), ...other.variables.keys()])) {
    const special = base.variables.get(name)?.special || other.variables.get(name)?.special;
    const [mine, theirs] = [valuesOf(base, name), valuesOf(other, name)];
    // A counter that was unset before its loop is still a number.
    const values = !mine && theirs?.[0] === SOME_NUMBER ? theirs : widenList(mine ?? [], theirs ?? []);
    if (values !== mine || special) wide = withVariable(wide, name, values, { special });
  }
  for (const key of ["args", "folders"] as const) {
    const list = widenList(base[key], other[key]);
    if (list !== base[key]) wide = { ...wide, [key]: list };
  }
  for (const key of ["options", "traps"] as const) {
    const added = other[key].filter((item) => item !== "errexit" && !base[key].includes(item));
    if (added.length > 0) wide = { ...wide, [key]: [...base[key], ...added] };
  }
  if (wide.options.includes("errexit") && !other.options.includes("errexit")) {
    wide = { ...wide, options: wide.options.filter((option) => option !== "errexit") };
  }
  // A function that only one side has may hide a program on the other, so the program is what gets judged.
  const shared = [...base.functions].filter(([name, body]) => other.functions.get(name) === body);
  return shared.length < base.functions.size ? { ...wide, functions: new Map(shared) } : wide;
}

function isSame(first: State, second: State): boolean {
  return (
    first.cwd === second.cwd &&
    first.missingFile === second.missingFile &&
    first.env === second.env &&
    sameMap(first.variables, second.variables, isSameVariable) &&
    sameMap(first.functions, second.functions, Object.is) &&
    (["args", "folders", "options", "traps"] as const).every((key) => sameList(first[key], second[key]))
  );
}

function isSameVariable(first: Variable, second: Variable): boolean {
  return (
    first.exported === second.exported && first.special === second.special && sameList(first.values, second.values)
  );
}

function sameMap<T>(
  first: ReadonlyMap<string, T>,
  second: ReadonlyMap<string, T>,
  isEqual: (a: T, b: T) => boolean,
): boolean {
  if (first === second) return true;
  if (first.size !== second.size) return false;
  for (const [name, value] of first) {
    const other = second.get(name);
    if (other === undefined || !isEqual(value, other)) return false;
  }
  return true;
}

function widenList(base: readonly string[], other: readonly string[]): readonly string[] {
  if (sameList(base, other)) return base;
  const areNumbers = base.length === 1 && other.length === 1 && [...base, ...other].every(isNumber);
  const unknown = [areNumbers ? SOME_NUMBER : derivedFrom(base.join(""), other.join(""))];
  return sameList(base, unknown) ? base : unknown;
}

function sameList(first: readonly string[], second: readonly string[]): boolean {
  return first === second || (first.length === second.length && first.every((item, index) => item === second[index]));
}

export function lookUp(state: State, name: string): readonly string[] | undefined {
  if (name === "@" || name === "*")
    return state.args.length > 1 || isKnown(state.args[0] ?? "") ? state.args.slice(1) : [UNKNOWN];
  if (name === "!") return [OWN_JOB];
  if (/^[#?$-]$/.test(name)) return [SOME_NUMBER];
  if (!/^\d+$/.test(name)) return valuesOf(state, name);
  // An unknown word before it may be several, which shifts the rest.
  const upTo = state.args.slice(0, Number(name) + 1);
  if (upTo.some(hasHole)) return [derivedFrom(upTo.join(""))];
  return upTo.length > Number(name) ? upTo.slice(-1) : undefined;
}

// The builtins that change the shell's state or run code. Those that only print are described like programs.

import { LIMITS, LimitError } from "../model/limits.js";
import { derivedFrom, ENVIRONMENT, hasHole, isKnown, listIndexes, UNKNOWN } from "../model/text.js";
import { assign, checkArithmeticText, checkName } from "./assign.js";
import { analyseCode, analyseInSameShell, analyseTraps, notePartRead } from "./code.js";
import { declareWords, isDeclaration } from "./declarations.js";
import { cd, popd, pushd } from "./folder-builtins.js";
import { formatted } from "./printing.js";
import { anyOf, mayFail, type Outcome, type Scope, succeeds } from "./scope.js";
import { type State, withVariable } from "./state.js";

type Builtin = (args: readonly string[], state: State, scope: Scope) => Outcome;

const SET_LETTERS: Readonly<Record<string, string>> = {
  a: "allexport",
  e: "errexit",
  f: "noglob",
  u: "nounset",
  P: "physical",
  k: "keyword",
  H: "histexpand",
};
/** Options under which bash would run something other than what we read. */
const UNFOLLOWED_OPTION = /^(?:keyword|histexpand|expand_aliases|cdable_vars|lastpipe|autocd)$/;

const BY_NAME: Readonly<Record<string, Builtin>> = {
  cd,
  pushd,
  popd,
  ".": source,
  source,
  eval: (args, state, scope) => analyseInSameShell((args[0] === "--" ? args.slice(1) : args).join(" "), state, scope),
  builtin: (args, state, scope) =>
    args.length > 0 ? scope.interpreter.words(args, state, scope, true) : succeeds(state),
  command,
  trap,
  alias,
  exit: (_args, state, scope) => {
    analyseTraps(state, scope);
    return { ok: [], failed: [], output: "" };
  },
  break: jump,
  continue: jump,
  return: jump,
  let: (args, state, scope) => mayFail(args.reduce((next, text) => checkArithmeticText(text, next, scope), state)),
  read,
  mapfile,
  readarray: mapfile,
  getopts: (args, state, scope) => mayFail(assign(state, scope, args[1] ?? "OPT", [UNKNOWN])),
  printf,
  set,
  shopt,
  shift: ([count = "1"], state) => {
    const [name = UNKNOWN, ...rest] = state.args;
    const followed = /^[1-9]\d*$/.test(count) && !rest.some(hasHole);
    return mayFail({
      ...state,
      args: [name, ...(followed ? rest.slice(Number(count)) : [derivedFrom(rest.join(""))])],
    });
  },
  unset,
  noglob: zshOnly("noglob", (args, state, scope) => scope.interpreter.words(args, state, scope)),
  nocorrect: zshOnly("nocorrect", (args, state, scope) => scope.interpreter.words(args, state, scope)),
  chdir: zshOnly("chdir", cd),
  setopt: zshOption,
  unsetopt: zshOption,
};
const BUILTINS = new Map(Object.entries(BY_NAME));

export function builtinNamed(name: string): Builtin | undefined {
  if (isDeclaration(name)) return (args, state, scope) => declareWords(name, args, state, scope);
  return BUILTINS.get(name);
}

/** Bash would not find it, and would go on from where it was. */
function zshOnly(name: string, builtin: Builtin): Builtin {
  return (args, state, scope) => {
    scope.analysis.report("command.local", name, { says: "is a command of zsh" });
    return args.length === 0 && name !== "chdir"
      ? mayFail(state)
      : anyOf([builtin(args, state, scope), { ok: [], failed: [state], output: "" }]);
  };
}

function zshOption(args: readonly string[], state: State, scope: Scope): Outcome {
  scope.analysis.report("command.unclear", args[0] ?? "setopt", { says: "changes what later commands mean" });
  return mayFail(state, UNKNOWN);
}

function source(args: readonly string[], state: State, scope: Scope): Outcome {
  const [file, ...rest] = args[0] === "--" ? args.slice(1) : args;
  return file === undefined ? mayFail(state) : scope.handlers.source(file, rest, state, scope);
}

function command(args: readonly string[], state: State, scope: Scope): Outcome {
  const start = args.findIndex((arg) => !/^-(?:[pvV]+|-)$/.test(arg));
  const onlyLooksUp = args.slice(0, start).some((flag) => /v/i.test(flag));
  return start < 0 || onlyLooksUp
    ? mayFail(state, UNKNOWN)
    : scope.interpreter.words(args.slice(start), state, scope, true);
}

function trap(args: readonly string[], state: State, scope: Scope): Outcome {
  const [code, ...signals] = args[0] === "--" ? args.slice(1) : args;
  if (code === undefined || /^-[lp]?$/.test(code) || (signals.length === 0 && isKnown(code)))
    return succeeds(state, UNKNOWN);
  if (state.traps.length >= LIMITS.traps) throw new LimitError(`sets more than ${LIMITS.traps} traps`);
  // These fire between any two commands, so what they do to the state counts from here on.
  const next = signals.some((signal) => /^(?:DEBUG|RETURN)$/i.test(signal))
    ? (analyseInSameShell(code, state, scope).ok[0] ?? state)
    : state;
  return succeeds(next.traps.includes(code) ? next : { ...next, traps: [...next.traps, code] });
}

function alias(args: readonly string[], state: State, scope: Scope): Outcome {
  for (const arg of args.filter((each) => each.includes("=") || !isKnown(each))) {
    scope.analysis.report("command.unclear", "alias", { says: "changes what later commands mean" });
    analyseCode(arg.slice(arg.indexOf("=") + 1), state, scope);
  }
  return mayFail(state, UNKNOWN);
}

/** The code after a jump is judged as if the jump were not taken; the loop or function picks the state up as well. */
function jump(_args: readonly string[], state: State, scope: Scope): Outcome {
  scope.jumps.push(state);
  return mayFail(state);
}

function read(args: readonly string[], state: State, scope: Scope): Outcome {
  notePartRead(scope);
  const names = args.filter((arg, at) => !arg.startsWith("-") && !/^-\w*[dinNptu]$/.test(args[at - 1] ?? ""));
  const attached = args.flatMap((arg) => /^-[ers]*a(.+)/.exec(arg)?.slice(1) ?? []);
  const isPathList = names.length <= 1 && scope.stdin.length === 1 && listIndexes(scope.stdin).length === 1;
  const takesLines = args.every((arg) => !/^-\w*[nNu]/.test(arg));
  return store(
    [...names, ...attached],
    isPathList && takesLines ? scope.stdin : derivedFrom(scope.stdin),
    state,
    scope,
  );
}

function mapfile(args: readonly string[], state: State, scope: Scope): Outcome {
  if (args.some((arg) => /^-\w*C/.test(arg))) scope.analysis.report("command.unclear", "mapfile -C");
  const name = args.findLast((arg) => /^[^-\d]/.test(arg)) ?? "MAPFILE";
  return store([name], scope.stdin.length === 1 ? scope.stdin : derivedFrom(scope.stdin), state, scope);
}

function printf(args: readonly string[], state: State, scope: Scope): Outcome {
  const [first = "", ...rest] = args;
  if (!first.startsWith("-v")) return succeeds(state, formatted(first === "--" ? rest : args));
  const [name = "", ...format] = first === "-v" ? rest : [first.slice(2), ...rest];
  return store([name], formatted(format), state, scope);
}

function store(names: readonly string[], value: string, state: State, scope: Scope): Outcome {
  const stored = (names.length > 0 ? names : ["REPLY"]).reduce((next, name) => {
    checkName(name, next, scope);
    return assign(next, scope, name.replace(/\[.*/s, ""), [name.includes("[") ? derivedFrom(value) : value]);
  }, state);
  return mayFail(stored);
}

function set(args: readonly string[], state: State, scope: Scope): Outcome {
  let next = state;
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] ?? "";
    if (!/^[-+]\w+$/.test(arg)) {
      return succeeds({ ...next, args: [state.args[0] ?? UNKNOWN, ...args.slice(/^--?$/.test(arg) ? at + 1 : at)] });
    }
    for (const letter of arg.slice(1)) {
      const option = letter === "o" ? args[++at] : SET_LETTERS[letter];
      if (option !== undefined) next = withOption(next, option, arg.startsWith("-"), scope);
    }
  }
  return succeeds(next, args.length === 0 ? ENVIRONMENT : "");
}

function shopt(args: readonly string[], state: State, scope: Scope): Outcome {
  const mode = args.find((arg) => /^-\w*[su]/.test(arg));
  const names = mode === undefined ? [] : args.filter((arg) => !arg.startsWith("-"));
  return mayFail(
    names.reduce((next, name) => withOption(next, name, mode?.includes("s") === true, scope), state),
    UNKNOWN,
  );
}

function withOption(state: State, option: string, on: boolean, scope: Scope): State {
  if (on && (UNFOLLOWED_OPTION.test(option) || !isKnown(option))) {
    scope.analysis.report("command.unclear", option, { says: "changes what later commands mean" });
  }
  const others = state.options.filter((each) => each !== option).slice(-64);
  return { ...state, options: on ? [...others, option] : others };
}

function unset(args: readonly string[], state: State, scope: Scope): Outcome {
  let next = state;
  for (const name of args.filter((arg) => !arg.startsWith("-"))) {
    checkName(name, next, scope);
    if (next.functions.has(name))
      next = { ...next, functions: new Map([...next.functions].filter(([each]) => each !== name)) };
    if (!args.includes("-f")) next = withVariable(next, name.replace(/\[.*/s, ""), name.includes("[") ? [UNKNOWN] : []);
  }
  return succeeds(next);
}

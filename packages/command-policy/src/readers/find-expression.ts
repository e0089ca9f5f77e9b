import { basename } from "node:path";
import { entriesOf, entryAt } from "@asw/core/files";
import { LIMITS, LimitError } from "../model/limits.js";
import type { Candidate } from "../model/path-list.js";
import { hasKnownShape, isKnown } from "../model/text.js";
import { globMatcher } from "../shell/patterns.js";

/** Undefined where we do not work the answer out, as for `-mtime`. */
type Truth = boolean | undefined;

/** What happened to one path. */
export interface Visit extends Candidate {
  /** The folder that `find` runs in. */
  cwd: string;
  reached: Set<Action>;
  pruned: boolean;
}

export interface Action {
  /** `-print`, `-delete`, `-exec` and so on. */
  name: string;
  words: string[];
}

export interface Expression {
  actions: Action[];
  /** The globs of the name tests that are not negated or pruned away. */
  names: string[];
  /** Whether some test picks among paths by other means than their type. */
  selective: boolean;
  /** Whether an unknown word stands where a test or an action would. */
  unclear: boolean;
  minDepth: number;
  maxDepth: number;
  test(visit: Visit): void;
}

/** `certain` says whether the tests before this one surely let the path through. */
type Test = (visit: Visit, certain: boolean) => Truth;

const WITHOUT_VALUE =
  /^-(?:depth|d|daystart|empty|executable|false|true|follow|mount|xdev|no\w+|readable|writable|warn|ignore_readdir_race|quit|acl|xattr|sparse)$/;
const ACTION_VALUES: Readonly<Record<string, number>> = {
  "-print": 0,
  "-print0": 0,
  "-ls": 0,
  "-delete": 0,
  "-printf": 1,
  "-fprint": 1,
  "-fprint0": 1,
  "-fls": 1,
  "-fprintf": 2,
};

/** Parses the tests and actions of `find`. */
export function parseExpression(words: readonly string[]): Expression {
  if (words.length > LIMITS.words) throw new LimitError("has a find expression that is too long");
  const expression: Expression = {
    actions: [],
    names: [],
    selective: false,
    unclear: false,
    minDepth: 0,
    maxDepth: Infinity,
    test: () => undefined,
  };
  let at = 0;
  let negations = 0;

  const either = (depth: number): Test => {
    if (depth > LIMITS.depth) throw new LimitError("has a find expression that is nested too deeply");
    const branches = [all(depth)];
    const isList: boolean[] = [];
    while (/^(?:-o|-or|,)$/.test(words[at] ?? "")) {
      isList.push(words[at++] === ",");
      branches.push(all(depth));
    }
    return (visit, certain) =>
      branches.reduce<Truth>((sofar, branch, index) => {
        if (isList[index - 1]) return branch(visit, certain);
        if (sofar === true) return true;
        const next = branch(visit, certain && sofar === false);
        return sofar === false || next === true ? next : undefined;
      }, false);
  };
  const all = (depth: number): Test => {
    const tests: Test[] = [];
    const firstName = expression.names.length;
    while (at < words.length && !/^(?:-o|-or|,|\))$/.test(words[at] ?? "")) {
      if (
        words[at] === "-prune" &&
        !words.slice(at, at + 3).some((word) => /^-(?:exec|print|delete)/.test(word) && words[at + 1] !== "-o")
      ) {
        expression.names.length = firstName;
      }
      if (words[at] === "-a" || words[at] === "-and") at++;
      else tests.push(one(depth));
    }
    return (visit, certain) =>
      tests.reduce<Truth>((sofar, test) => {
        if (sofar === false) return false;
        const next = test(visit, certain && sofar === true);
        return sofar === true || next === false ? next : undefined;
      }, true);
  };
  const one = (depth: number): Test => {
    const word = words[at++] ?? "";
    if (word === "(") {
      const inner = either(depth + 1);
      at++;
      return inner;
    }
    if (word !== "!" && word !== "-not") return primary(word);
    if (depth > LIMITS.depth) throw new LimitError("has a find expression that is nested too deeply");
    negations++;
    const inner = one(depth + 1);
    negations--;
    return (visit, certain) => ({ true: false, false: true, undefined })[`${inner(visit, certain)}` as const];
  };
  const act = (name: string, taken: string[]): Test => {
    const action = { name, words: taken };
    expression.actions.push(action);
    return (visit) => {
      visit.reached.add(action);
      return /^-(?:exec|ok)/.test(name) ? undefined : true;
    };
  };
  const primary = (word: string): Test => {
    if (/^-(?:exec|ok)(?:dir)?$/.test(word)) {
      const start = at;
      while (at < words.length && words[at] !== ";" && !(words[at] === "+" && words[at - 1] === "{}")) at++;
      return act(word, words.slice(start, at++));
    }
    const count = Object.hasOwn(ACTION_VALUES, word) ? ACTION_VALUES[word] : undefined;
    if (count !== undefined) {
      at += count;
      return act(word, words.slice(at - count, at));
    }
    if (word === "-prune") {
      return (visit, certain) => {
        visit.pruned ||= certain;
        return true;
      };
    }
    expression.unclear ||= !hasKnownShape(word);
    // A test that we do not know may take no value, so it is never allowed to swallow an action.
    const isBare =
      WITHOUT_VALUE.test(word) || !word.startsWith("-") || /^-(?:delete|exec|ok|fprint|fls)/.test(words[at] ?? "");
    const value = isBare ? "" : (words[at++] ?? "");
    if (
      /^-i?(?:name|path|wholename)$/.test(word) &&
      negations % 2 === 0 &&
      !/^[*.]*$/.test(basename(value)) &&
      isKnown(value)
    ) {
      expression.names.push(basename(value));
    }
    return simpleTest(word, value, expression, negations % 2 === 1);
  };

  const tests: Test[] = [];
  // A stray ")" is an error to find; what follows it is still looked at.
  for (; at <= words.length; at++) tests.push(either(0));
  const print = expression.actions.length === 0 ? act("-print", []) : undefined;
  expression.test = (visit) => {
    for (const test of tests) if (test(visit, true) !== false) print?.(visit, true);
  };
  return expression;
}

function simpleTest(word: string, value: string, expression: Expression, negated: boolean): Test {
  if (word === "-maxdepth" || word === "-mindepth") {
    if (/^\d+$/.test(value)) expression[word === "-maxdepth" ? "maxDepth" : "minDepth"] = Number(value);
    return () => true;
  }
  if (/^-(?:depth|d|true|mount|xdev|follow|regextype)$/.test(word)) return () => true;
  if (word === "-type" && /^[fdl]$/.test(value)) {
    return ({ entry }) =>
      entry && (value === "f" ? entry.isFile() : value === "d" ? entry.isDirectory() : entry.isSymbolicLink());
  }
  const byName = /^-i?(?:name|path|wholename)$/.test(word) && isKnown(value) && value.length < LIMITS.path;
  expression.selective ||= !negated && !(byName && /^[*./]*$/.test(value));
  if (byName) {
    const matcher = globMatcher(value, word.startsWith("-i"));
    return word.endsWith("name") && !word.endsWith("wholename")
      ? ({ path }) => matcher.test(basename(path))
      : ({ path }) => matcher.test(path);
  }
  if (word !== "-empty") return () => undefined;
  return ({ cwd, path, entry }) => {
    const full = path.startsWith("/") ? path : `${cwd}/${path}`;
    return entry?.isDirectory() === false ? entryAt(full)?.size === 0 : entriesOf(full).length === 0;
  };
}

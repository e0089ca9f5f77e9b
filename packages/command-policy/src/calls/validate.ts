import { show } from "@asw/core";
import { type ProgramSpec, ROLES, TRAITS } from "../model/spec.js";
import { wordsOf } from "./compile.js";

const MAX_DEPTH = 8;

type Check = (value: unknown, depth: number) => string | undefined;

/** What is wrong with a description of a program, or undefined if nothing is. */
export function programProblem(spec: unknown): string | undefined {
  return problemAt(spec, 0);
}

function problemAt(spec: unknown, depth: number): string | undefined {
  if (depth > MAX_DEPTH) return `expected at most ${MAX_DEPTH} levels of subcommands`;
  const checks: Readonly<Record<keyof ProgramSpec, Check>> = {
    does: traitsProblem,
    operands: operandsProblem,
    flags: (flags) => eachProblem(flags, flagProblem),
    subcommands: (subcommands) => eachProblem(subcommands, (sub) => problemAt(sub, depth + 1)),
    otherwise: (sub) => problemAt(sub, depth + 1),
    verbs: (verbs) => eachProblem(verbs, traitsProblem),
    hint: (hint) => (typeof hint === "string" ? undefined : "expected a string"),
  };
  return eachProblem(spec, (value, key) =>
    Object.hasOwn(checks, key)
      ? checks[key as keyof ProgramSpec](value, depth)
      : `expected one of the keys ${Object.keys(checks).join(", ")}`,
  );
}

function eachProblem(table: unknown, check: (value: unknown, key: string) => string | undefined): string | undefined {
  if (typeof table !== "object" || table === null || Array.isArray(table)) return "expected an object";
  for (const [key, value] of Object.entries(table)) {
    const problem = value === undefined ? undefined : check(value, key);
    if (problem) return `${key}: ${problem}`;
  }
  return undefined;
}

function flagProblem(flag: unknown, names: string): string | undefined {
  if (!names.split(/[\s|]+/).every((name) => /^[-+]./.test(name))) return 'expected names that start with "-"';
  if (typeof flag === "string") return wordsProblem(flag, { ...ROLES, ...TRAITS });
  const problem = eachProblem(flag, (value, key) =>
    key === "is"
      ? wordsProblem(value, { ...ROLES, ...TRAITS })
      : key === "operands"
        ? undefined
        : "expected the keys is and operands",
  );
  return problem ?? operandsProblem((flag as { operands?: unknown }).operands);
}

function traitsProblem(traits: unknown): string | undefined {
  return wordsProblem(traits, TRAITS);
}

function operandsProblem(pattern: unknown): string | undefined {
  if (typeof pattern !== "string" || pattern.trim() === "") return 'expected roles, such as "read... write"';
  return wordsProblem(pattern.replace("...", ""), ROLES);
}

function wordsProblem(text: unknown, known: object): string | undefined {
  if (typeof text !== "string") return "expected a string of words";
  const wrong = wordsOf(text).find((word) => !Object.hasOwn(known, word));
  return wrong === undefined ? undefined : `expected words among ${Object.keys(known).join(", ")}, got ${show(wrong)}`;
}

import type { Analysis } from "../model/analysis.js";
import type { Trait } from "../model/spec.js";
import { takesRest } from "./arguments.js";
import type { Arguments } from "./given.js";

const MAY_ASK = /^(?:-{0,2}(?:help|version)|-[hV])$/;

interface Call {
  analysis: Analysis;
  name: string;
  words: readonly string[];
  args: Arguments;
  is(trait: Trait): boolean;
}

/** `docker --version`, `git push --help`. An unknown program is unknown whatever its flags. */
export function onlyAsksForHelp(call: Call): boolean {
  const { flags, operands, rest, unlisted, subcommands } = call.args;
  const [only] = flags;
  if (flags.length !== 1 || operands.length + rest.length > 0 || unlisted !== undefined || only?.values.length !== 0)
    return false;
  const isHelp = only.name === "--help" || (subcommands.length === 0 && /^--?version$/.test(only.name));
  return isHelp && !call.is("unknown");
}

/** `wget -V`, `cdk destroy --help`, `terraform help destroy`: help from a program that a table describes. */
export function asksForHelpOnVerb(call: Call): boolean {
  const { words, args } = call;
  if (!MAY_ASK.test(words[0] ?? "") && !MAY_ASK.test(words.at(-1) ?? "")) return false;
  const isWord = (word: string): boolean => /^[a-z][\w:-]*$/i.test(word);
  const { catalog } = call.analysis.policy;
  if (catalog.find(call.name).length === 0 || (call.is("unknown") && catalog.isOwn(call.name))) return false;
  if (words.length === 1 && /^(?:--?help|--?version|-[hV])$/.test(words[0] ?? "") && !args.flags[0]?.flag) return true;
  const hasVerbs = call.is("anyVerb") || args.levels.some(({ subcommands, verbs }) => subcommands || verbs.length > 0);
  if (!hasVerbs || args.rest.length > 0 || args.pattern.roles.some(takesRest)) return false;
  if (/^-?help$/.test(words[0] ?? "")) return words.slice(1).every(isWord);
  if (words.length === 1 && words[0] === "version") return call.is("unknown");
  // A subcommand that we do not know may be a plug-in or an alias, which does as it likes with the flag.
  if (args.unlisted !== undefined || !endsInHelpFlag(call)) return false;
  if (words.slice(0, -1).every(isWord)) return true;
  // A flag that is not listed may take "--help" for its value, and a tool that copies may take it for one more address.
  const areListed = args.flags.slice(0, -1).every(({ flag }) => flag !== undefined);
  return (
    words.at(-1) === "--help" && areListed && !call.is("unknown") && words.every((word) => /^[\w./=@-]+$/.test(word))
  );
}

export function endsInHelpFlag({ words, args }: Call): boolean {
  return (
    /^(?:--?help|-h)$/.test(words.at(-1) ?? "") &&
    args.doubleDash === undefined &&
    !args.flags.at(-1)?.flag?.roles.length
  );
}

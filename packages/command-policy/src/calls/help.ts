import { takesRest } from "./arguments.js";
import type { ProgramCall } from "./program-call.js";
import { hasRule } from "./traits.js";
/** `docker --version`, `git push --help`. An unknown program is unknown whatever its flags. */
export function onlyAsksForHelp(call: ProgramCall): boolean {
  const { flags, operands, rest, unlisted, subcommands } = call.args;
  const [only] = flags;
  if (flags.length !== 1 || operands.length + rest.length > 0 || unlisted !== undefined || only?.values.length !== 0)
    return false;
  const isHelp = only.name === "--help" || (subcommands.length === 0 && /^--?version$/.test(only.name));
  return isHelp && !call.is("unknown");
}

/** `cdk destroy --help`, `terraform help destroy`: help on a verb, from a program that is made of verbs. */
export function asksForHelpOnVerb(call: ProgramCall): boolean {
  const { words, args } = call;
  const isWord = (word: string): boolean => /^[a-z][\w:-]*$/i.test(word);
  const hasVerbs = call.is("anyVerb") || args.levels.some(({ subcommands, verbs }) => subcommands || verbs.length > 0);
  if (!hasVerbs || call.is("unknown") || args.rest.length > 0 || args.pattern.roles.some(takesRest)) return false;
  if (words[0] === "help") return words.every(isWord);
  // A subcommand that we do not know may be a plug-in or an alias, which does as it likes with the flag.
  return args.unlisted === undefined && endsInHelpFlag(call) && words.slice(0, -1).every(isWord);
}

export function endsInHelpFlag({ words, args }: ProgramCall): boolean {
  return (
    /^(?:--?help|-h)$/.test(words.at(-1) ?? "") &&
    args.doubleDash === undefined &&
    !args.flags.at(-1)?.flag?.roles.length
  );
}

/** `strict` allows a program's own help, and git's manual, but no other subcommand that it would refuse without --help. */
export function isHelpOnRefusedSubcommand({ name, args }: ProgramCall): boolean {
  return name !== "git" && args.subcommands.length > 0 && args.levels.some(({ traits }) => traits.some(hasRule));
}

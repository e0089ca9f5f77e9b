// A program or subcommand that we do not know may run the command in its words, or destroy what it names.

import { basename } from "node:path";
import type { Effect } from "@asw/core";
import { isGrave } from "../model/effects.js";
import { destroyingVerb, isDestroyingTask } from "./destroying-verbs.js";
import { endsInHelpFlag } from "./help.js";
import type { ProgramCall } from "./program-call.js";
import { revealingVerb } from "./revealing-verbs.js";

/** Programs whose names are more often another program's subcommand. They count as commands only after "--". */
const USUAL_SUBCOMMAND =
  /^(?:at|batch|convert|defaults|file|halt|import|init|install|ip|link|mount|n|op|pass|passwd|patch|port|rename|route|script|security|service|split|sg|swapon|test|umount)$/;
/** After these, one quoted word is a command line rather than prose. */
const BEFORE_SHELL_CODE = /^(?:--|-[cex]|--?(?:command|cmd|exec\w*|run|shell|script)|run|exec|execute|sh|shell)$/;
const MAX_COMMANDS = 32;

export function judgeUnlistedWords(call: ProgramCall): void {
  if (call.is("runsTasks")) judgeTasks(call);
  const isUnknown = call.is("unknown") || call.args.unlisted !== undefined;
  if (call.isLocal || call.asksForHelp || !(isUnknown || call.is("anyVerb"))) return;
  const start = call.args.unlisted === undefined ? 0 : call.words.indexOf(call.args.unlisted);
  const wrapped = isUnknown ? judgeWrapped(call, call.words.slice(start)) : undefined;

  if (endsInHelpFlag(call)) return;
  const verb = destroyingVerb(call, wrapped);
  const says = "is not a listed command, and its name says that it destroys something";
  if (verb !== undefined) call.report("command.irreversible", verb === call.name ? undefined : verb, { says });

  const revealing = wrapped === undefined ? revealingVerb(call) : undefined;
  if (revealing === undefined) return;
  // For a program that we do not know at all this is a guess, which a person may overrule.
  if (call.is("anyVerb")) call.report("secret.command", revealing);
  else
    call.report("command.unclear", revealing, {
      says: "is not a listed command, and its name says that it prints a secret",
    });
}

/** What a task does is not read, so its name is all there is to go by. */
function judgeTasks(call: ProgramCall): void {
  const task = call.operands.find(isDestroyingTask);
  if (task !== undefined) call.report("command.irreversible", task, { says: "is a task that is named for destroying" });
}

/** Keeps what is grave in each command among the words, and returns the name of one that has subcommands of its own. */
function judgeWrapped(call: ProgramCall, words: readonly string[]): string | undefined {
  const { analysis, scope } = call;
  const outer = analysis.searchedWords;
  // In `a env b rm x`, the search in the words of a gets to those of b by itself.
  if (outer?.endsWith(words.join("\0"))) return undefined;
  const isProgram = (word: string): boolean =>
    /^[\w./+-]+$/.test(word) && analysis.policy.catalog.find(basename(word)).length > 0;
  const found = words.flatMap((word, at): { at: number; code?: string }[] => {
    const before = words[at - 1] ?? "";
    if (word === "eval" || isProgram(word)) return USUAL_SUBCOMMAND.test(word) && before !== "--" ? [] : [{ at }];
    const [, flag = before, code = word] = /^(--[\w-]+)=(.*)/s.exec(word) ?? [];
    return BEFORE_SHELL_CODE.test(flag) && /\s/.test(code) ? [{ at, code }] : [];
  });
  if (found.length > MAX_COMMANDS)
    call.report("command.unclear", undefined, { says: "has too many words that may be commands" });

  analysis.searchedWords = words.join("\0");
  for (const { at, code } of found.slice(0, MAX_COMMANDS)) {
    const effects = analysis.effectsOf(() => {
      if (code !== undefined) call.analyseShell(code);
      else
        scope.interpreter.words(
          words.slice(at),
          call.state,
          { ...scope, allowRules: call.allowRules.filter((rule) => rule.words.includes(words[at] ?? "", 1)) },
          true,
        );
    });
    for (const effect of effects) keepIfGrave(call, effect, words[at] ?? "");
  }
  analysis.searchedWords = outer;
  // In `tool git rm x` the verb is git's. In `tool node rm x` it is the tool's, and "node" is only a noun.
  const listsNext = ({ at }: { at: number }): boolean =>
    analysis.policy.catalog.find(words[at] ?? "").some(({ program }) => program.subcommands?.has(words[at + 1] ?? ""));
  return words[found.find(listsNext)?.at ?? -1];
}

function keepIfGrave(call: ProgramCall, effect: Effect, word: string): void {
  // In `tool ls /photos` and `tool shutdown`, the word is as likely the tool's own verb.
  if (effect.kind === "read" && effect.rule === "path.outside" && call.allowRules.length === 0) return;
  if (effect.kind === "harm" && effect.program === word && !call.words.includes("--") && call.words.at(-1) === word)
    call.report("command.irreversible", word);
  else if (
    isGrave(effect) ||
    effect.host !== undefined ||
    effect.access === "delete" ||
    effect.rule === "command.risky-code"
  )
    call.analysis.keep(effect);
}

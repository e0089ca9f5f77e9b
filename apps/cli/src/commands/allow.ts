import { isWithin } from "@asw/core";
import { findProject, type OpenQuestion, OpenQuestions, realFolder, rememberForProject } from "@asw/workspace/projects";
import type { Command } from "commander";
import { paint } from "../output/colour.js";
import { EXIT } from "../output/exit.js";
import { harmless, harmlessLines } from "../output/harmless.js";
import { print, printJson } from "../output/print.js";
import { describeRule } from "../output/rule.js";
import { confirm, hasTerminal } from "./ask.js";
import { commonOptions } from "./options.js";
import { assertRunByPerson } from "./person-only.js";

interface Flags {
  always?: boolean;
  yes?: boolean;
}

export function registerAllow(program: Command): void {
  program
    .command("allow")
    .summary("answer a question that the agent's host could not put")
    .description(
      "Shows a request that was refused because nobody could be asked, and approves it. " +
        "The agent can then send that very request once, within an hour.",
    )
    .argument("[id]", "the id in the refusal (default: this project's latest question)")
    .option("--always", "remember a rule for this project, so that it is not asked again")
    .option("-y, --yes", "do not ask for confirmation")
    .action(allow);
}

async function allow(id: string | undefined, { always = false, yes = false }: Flags, command: Command): Promise<void> {
  assertRunByPerson("allow");
  const { root = ".", json } = commonOptions(command);
  const store = new OpenQuestions();
  const question = id === undefined ? latestIn(realFolder(root), store.list(), yes) : named(id, store.list());
  const rules = always ? rulesOf(question) : [];
  if (!json || !yes) show(question, rules.map(describeRule));
  if (!yes && !hasTerminal()) throw new Error("There is no terminal to confirm this in. Add --yes.");
  if (!yes && !(await confirm(always ? "Always allow it?" : "Allow it once?"))) {
    print("Nothing was allowed.");
    process.exitCode = EXIT.refused;
    return;
  }

  if (always) store.withdraw(question.call);
  else store.allow(question);
  for (const rule of rules) rememberForProject(findProject(question.root).home, rule);
  if (json) printJson({ id: question.id, root: question.root, asked: question.asked, remembered: rules });
  else print(`${always ? "Remembered" : "Allowed once"}. Tell the agent to send the same request again.`);
}

function named(id: string, questions: readonly OpenQuestion[]): OpenQuestion {
  const wanted = id.trim().toLowerCase();
  const found = questions.find((question) => question.id === wanted);
  if (found) return found;
  throw new Error(`No open question has the id ${id}. It may have been answered, or be over a day old.`);
}

function latestIn(folder: string, questions: readonly OpenQuestion[], isUnseen: boolean): OpenQuestion {
  const { home } = findProject(folder);
  const own = questions.filter(({ root }) => isWithin(root, folder) || findProject(root).home === home);
  const [latest] = own;
  if (!latest) throw new Error(`No question is open in ${folder}.`);
  if (own.length === 1 || !isUnseen) return latest;
  // An agent may have asked something else since the person last looked.
  const lines = own.map(({ id, asked }) => `  ${id}  ${harmless(asked[0]?.request ?? "").slice(0, 100)}`);
  throw new Error(`Several questions are open, so --yes needs an id:\n${lines.join("\n")}`);
}

function rulesOf({ asked }: OpenQuestion): NonNullable<OpenQuestion["asked"][number]["suggestion"]>[] {
  return asked.map(({ suggestion, decision }) => {
    if (suggestion) return suggestion;
    throw new Error(
      `No rule may be remembered for this request (${decision.rule}). Leave out --always to allow it once.`,
    );
  });
}

function show({ id, actor = "An agent", root, asked }: OpenQuestion, rules: readonly string[]): void {
  print(harmless(`Question ${id}, from ${actor} in ${root}:`));
  for (const { request, cwd = root, decision } of asked) {
    print(paint("bold", `$ ${harmlessLines(request, "> ")}`));
    if (cwd !== root) print(harmless(`  in ${cwd}`));
    print(harmless(`  [${decision.rule}] ${decision.reason}`));
  }
  if (rules.length > 0) print(harmless(`The rule would allow ${rules.join(" and ")}.`));
}

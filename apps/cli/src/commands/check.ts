import { absolute } from "@asw/core/files";
import type { Request, Verdict } from "@asw/workspace";
import { Judge } from "@asw/workspace/hosts";
import { decidingLayer } from "@asw/workspace/projects";
import type { Command } from "commander";
import { EXIT } from "../output/exit.js";
import { harmless } from "../output/harmless.js";
import { formatJudgement } from "../output/judgement.js";
import { print, printJson } from "../output/print.js";
import { describeRule } from "../output/rule.js";
import { commandOf } from "./command-words.js";
import { projectOf, workingFolder } from "./open.js";
import { commonOptions } from "./options.js";
import { describeLayer } from "./policy.js";

type CheckOptions = Partial<Record<"read" | "write" | "delete", string[]>> & { cwd?: string };

const EXIT_BY_VERDICT: Record<Verdict, number> = { allow: EXIT.ok, deny: EXIT.refused, ask: EXIT.ask };

const EXAMPLES = `
Examples:
  asw check 'cd src && rm -rf build'
  asw check --read .env
  asw check --preset strict -- git push --force

Exit code: 0 allow, 1 deny, 3 ask, 2 misuse.`;

export function registerCheck(program: Command): void {
  program
    .command("check")
    .summary("show the verdict on a command or a path")
    .description(
      "Shows the verdict on a command or a path, with each effect, its rule and the layer that decided. Runs and logs nothing.",
    )
    .argument("[command...]", "a shell line in quotes, or a program and its arguments after --")
    .option("--read <path>", "judge reading a path", collect)
    .option("--write <path>", "judge writing a path", collect)
    .option("--delete <path>", "judge deleting a path", collect)
    .option("--cwd <dir>", "the folder that the command or path starts from")
    .addHelpText("after", EXAMPLES)
    .action(check);
}

async function check(words: string[], options: CheckOptions, command: Command): Promise<void> {
  const { root, policy, layers } = await projectOf(command);
  const [request, another] = requestsOf(words, options, absolute(workingFolder(root), options.cwd ?? ""));
  if (!request || another) throw new Error("Expected one command, or one of --read, --write and --delete.");
  const judgement = new Judge(root, policy).check(request);
  const layer = decidingLayer(root, layers, request);
  if (commonOptions(command).json) printJson({ ...judgement, layer: layer?.name ?? "default" });
  else {
    print(formatJudgement(judgement, process.stdout));
    if (judgement.suggestion) print(harmless(`To be asked no more, allow ${describeRule(judgement.suggestion)}.`));
    if (layer) print(harmless(`Decided by the ${describeLayer(layer)}.`));
  }
  process.exitCode = EXIT_BY_VERDICT[judgement.verdict];
}

function requestsOf(words: string[], options: CheckOptions, cwd: string): Request[] {
  const paths = (["read", "write", "delete"] as const).flatMap((kind) =>
    (options[kind] ?? []).map((path) => ({ kind, path: path && absolute(cwd, path) })),
  );
  return words.length === 0 ? paths : [{ kind: "exec", command: commandOf(words), cwd }, ...paths];
}

/** Otherwise the last of two paths would be judged, and the first silently dropped. */
function collect(path: string, earlier: string[] = []): string[] {
  return [...earlier, path];
}

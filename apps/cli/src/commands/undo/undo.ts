import { resolve } from "node:path";
import { createInterface } from "node:readline";
import type { UndoOptions } from "@asw/workspace";
import type { History, UndoReport } from "@asw/workspace/history";
import type { Command } from "commander";
import { paint } from "../../output/colour.js";
import { counted } from "../../output/counted.js";
import { EXIT } from "../../output/exit.js";
import { harmless } from "../../output/harmless.js";
import { print, printJson } from "../../output/print.js";
import { hasTerminal } from "../ask.js";
import { workingFolder } from "../open.js";
import { commonOptions } from "../options.js";
import { assertRunByPerson } from "../person-only.js";
import { formatHeading, limited } from "./format.js";
import { openHistory, selectionOf } from "./open.js";

const PATHS_SHOWN = 30;

const EXAMPLES = `
Examples:
  asw undo                       the last step that has not been undone
  asw undo 12                    one step; undoing an undo redoes its steps
  asw undo --since 12            that step and all after it
  asw undo --path src/app.ts     the last change to one file

Exit code: 0 restored, 1 a conflict, declined or nothing to undo, 2 misuse.`;

interface Flags {
  since?: string;
  path?: string[];
  force?: boolean;
  dryRun?: boolean;
  yes?: boolean;
}

export function registerUndoCommand(program: Command): void {
  program
    .command("undo")
    .summary("take back what an agent changed")
    .description("Shows what would be restored, asks, and restores it. An undo is a step too, so it can be undone.")
    .argument("[step]", "an id from `asw changes`")
    .option("--since <step>", "this step and all after it")
    .option("--path <path>", "only this file or folder; may be repeated", (path, earlier: string[] = []) => [
      ...earlier,
      path,
    ])
    .option("--force", "also overwrite files that have changed since; they are saved first")
    .option("--dry-run", "only show what would be restored")
    .option("-y, --yes", "do not ask")
    .addHelpText("after", EXAMPLES)
    .action(undo);
}

async function undo(step: string | undefined, flags: Flags, command: Command): Promise<void> {
  assertRunByPerson("undo");
  const { json } = commonOptions(command);
  const { root, history, advice } = await openHistory(command);
  const paths = flags.path?.map((path) => resolve(workingFolder(root), path));
  const options = { ...selectionOf(step, flags.since), paths, force: flags.force };
  try {
    const preview = await history.undo({ ...options, dryRun: true });
    const lines = preview.steps.length > 0 ? await describe(preview, history, options) : [`Nothing to undo.${advice}`];
    // With --json, standard output is for the result, but whoever is asked must still see the preview.
    if (!json) print(lines.join("\n"));
    else if (!flags.yes && !flags.dryRun) process.stderr.write(`${lines.join("\n")}\n`);

    const canRestore = preview.steps.length > 0 && (flags.force || preview.conflicts.length === 0);
    const isAgreed = canRestore && !flags.dryRun && (flags.yes || (await confirm()));
    // An agent may have made another step while the person was reading.
    const pinned = options.since === undefined ? { ...options, step: preview.steps[0]?.id } : options;
    if (isAgreed && !flags.yes) await assertUnchanged(preview, history, pinned);
    const result = isAgreed
      ? await history.undo(pinned)
      : { ...preview, restored: flags.dryRun ? preview.restored : [] };

    const { restored, conflicts, steps } = result;
    if (json) printJson({ restored, conflicts, steps: steps.map(({ id }) => id), step: result.step });
    else if (canRestore && !flags.dryRun) print(summary(result));
    process.exitCode = canRestore && (isAgreed || flags.dryRun) && conflicts.length === 0 ? EXIT.ok : EXIT.refused;
  } finally {
    await history.close();
  }
}

async function describe(preview: UndoReport, history: History, options: UndoOptions): Promise<string[]> {
  const { steps, restored, conflicts } = preview;
  const section = (title: string, paths: string[]): string[] =>
    paths.length === 0 ? [] : [title, ...limited(paths.map(harmless), PATHS_SHOWN).map((line) => `  ${line}`)];
  const overwritten = options.force ? (await history.undo({ ...options, force: false, dryRun: true })).conflicts : [];
  const unconfirmed = options.paths ? [] : steps.flatMap((step) => step.unconfirmed ?? []).map(({ path }) => path);
  const isBlocked = conflicts.length > 0 && !options.force;
  return [
    ...limited(steps.map(formatHeading), PATHS_SHOWN),
    ...section("To be put back as before:", restored),
    ...section(
      paint("yellow", "Changed since, and to be overwritten:"),
      overwritten.filter((path) => !conflicts.includes(path)),
    ),
    ...section(paint("red", isBlocked ? "Changed since, or may have been:" : "Cannot be restored:"), conflicts),
    ...section("Not saved, so left as it is:", [...new Set(steps.flatMap((step) => step.unsaved))]),
    ...section("Perhaps somebody else's change, so left as it is unless --path names it:", [...new Set(unconfirmed)]),
    ...(isBlocked ? ["Nothing was restored. Choose other files with --path, or overwrite these with --force."] : []),
  ];
}

function confirm(): Promise<boolean> {
  if (!hasTerminal()) throw new Error("Nothing was restored, since there is no terminal to ask at. Add --yes.");
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  return new Promise((settle) => {
    lines.on("close", () => settle(false));
    lines.question("Undo it? [y/N] ", (typed) => {
      settle(/^y(?:es)?$/i.test(typed.trim()));
      lines.close();
    });
  });
}

async function assertUnchanged(shown: UndoReport, history: History, options: UndoOptions): Promise<void> {
  const outline = ({ steps, restored }: UndoReport): string => JSON.stringify([steps.map(({ id }) => id), restored]);
  if (outline(await history.undo({ ...options, dryRun: true })) === outline(shown)) return;
  throw new Error("Nothing was restored, since files changed while you were reading. Run the command again.");
}

function summary({ restored, conflicts, step }: UndoReport): string {
  if (step !== undefined) return `Restored ${counted(restored.length, "path")}. To take that back: asw undo ${step}`;
  return conflicts.length > 0
    ? harmless(`Nothing was restored. In conflict: ${conflicts.join(", ")}`)
    : "Nothing was restored.";
}

import { resolve } from "node:path";
import { hasCode, messageOf } from "@asw/core/files";
import type { History, PinnedUndoOptions, UndoReport } from "@asw/workspace/history";
import type { Command } from "commander";
import { counted } from "../../output/counted.js";
import { EXIT } from "../../output/exit.js";
import { print, printError, printJson } from "../../output/print.js";
import { confirm, hasTerminal } from "../ask.js";
import { workingFolder } from "../open.js";
import { commonOptions } from "../options.js";
import { assertRunByPerson } from "../person-only.js";
import { addSelectionOptions, openHistory, type SelectionFlags, selectionOf } from "./open.js";
import { previewLines } from "./preview.js";

const EXAMPLES = `
Examples:
  asw undo --turn                all that the last prompt led to
  asw undo                       the last step that has not been undone
  asw undo 12                    one step; undoing an undo redoes its steps
  asw undo --since 1h            the last hour
  asw undo --path src/app.ts     the last change to one file

Exit code: 0 restored, 1 a conflict, declined or nothing restored, 2 misuse.`;

interface Flags extends SelectionFlags {
  path?: string[];
  force?: boolean;
  skipConflicts?: boolean;
  dryRun?: boolean;
  yes?: boolean;
  json?: boolean;
}

export function registerUndoCommand(program: Command): void {
  const command = program
    .command("undo")
    .summary("take back what an agent changed")
    .description("Shows what would be restored, asks, and restores it. An undo is a step too, so it can be undone.")
    .argument("[step]", "an id from `asw changes --steps`");
  addSelectionOptions(command)
    .option("--path <path>", "only this file or folder; may be repeated", (path, earlier: string[] = []) => [
      ...earlier,
      path,
    ])
    .option("--skip-conflicts", "leave what is in conflict as it is, and restore the rest")
    .option("--force", "overwrite what is in conflict; it is saved first")
    .option("--dry-run", "only show what would be restored")
    .option("-y, --yes", "do not ask")
    .addHelpText("after", EXAMPLES)
    .action(undo);
}

async function undo(step: string | undefined, given: Flags, command: Command): Promise<void> {
  assertRunByPerson("undo");
  const flags = { ...given, json: commonOptions(command).json };
  const { root, history } = await openHistory(command);
  const paths = flags.path?.map((path) => resolve(workingFolder(root), path));
  const options = { ...selectionOf(step, flags), paths, force: flags.force, skipConflicts: flags.skipConflicts };
  try {
    const result = await previewAndUndo(history, options, flags);
    const { restored, conflicts, plan, git, reason, steps } = result;
    if (flags.json)
      printJson({ restored, conflicts, plan, git, reason, steps: steps.map(({ id }) => id), step: result.step });
    else print(summary(result, flags));
    const isDone = restored.length > 0 && (conflicts.length === 0 || flags.skipConflicts);
    process.exitCode = isDone ? EXIT.ok : EXIT.refused;
  } catch (error) {
    if (!hasCode(error, "ERR_UNDO_OFF")) throw error;
    printError(messageOf(error));
    process.exitCode = EXIT.refused;
  } finally {
    await history.close();
  }
}

async function previewAndUndo(history: History, options: PinnedUndoOptions, flags: Flags): Promise<UndoReport> {
  const preview = await history.undo({ ...options, dryRun: true });
  if (preview.steps.length === 0) return preview;
  const { paths, force, skipConflicts } = options;
  const pinned = { steps: preview.steps.map(({ id }) => id), paths, force, skipConflicts };
  const unforced = force ? await history.undo({ ...pinned, force: false, dryRun: true }) : preview;
  const forced = unforced.obstacles.flatMap(({ subject, forceable }) => (force && forceable ? subject : []));
  const text = previewLines(preview, { forced, byPath: paths !== undefined }).join("\n");
  // With --json, standard output is for the result, but whoever is asked must still see the preview.
  if (!flags.json) print(text);
  else if (!flags.yes && !flags.dryRun) process.stderr.write(`${text}\n`);

  if (flags.dryRun || preview.restored.length === 0) return preview;
  if (flags.yes) return history.undo(pinned);
  if (!hasTerminal()) throw new Error("Nothing was restored, since there is no terminal to ask at. Add --yes.");
  if (!(await confirm("Undo it?"))) return { ...preview, restored: [], reason: "You said no." };
  const outline = ({ plan, git }: UndoReport): string => JSON.stringify([plan, git]);
  if (outline(await history.undo({ ...pinned, dryRun: true })) === outline(preview)) return history.undo(pinned);
  throw new Error("Nothing was restored, since files changed while you were reading. Run the command again.");
}

function summary(report: UndoReport, { dryRun, path }: Flags): string {
  const { steps, restored, plan, git, obstacles, reason, step } = report;
  if (steps.length === 0)
    return path ? "Nothing to undo: no step that is left has changed that path." : "Nothing to undo.";
  if (restored.length === 0) return `Nothing was restored. ${reason ?? waysPastConflicts(report)}`;
  if (dryRun) return "Nothing was changed, since this is a dry run.";
  const done = [plan.length > 0 && counted(plan.length, "path"), git.length > 0 && "git's state"].filter(Boolean);
  const left = obstacles.length > 0 ? `, and left ${obstacles.length} in conflict` : "";
  return `Restored ${done.join(" and ")}${left}. To take that back: asw undo ${step}`;
}

function waysPastConflicts({ plan, git, obstacles }: UndoReport): string {
  const ways = [
    plan.length + git.length > 0 && "--skip-conflicts restores the rest.",
    obstacles.some(({ forceable }) => forceable) && "--force overwrites the later changes, and saves them first.",
  ];
  return ways.filter(Boolean).join(" ") || "No option gets past that conflict.";
}

import type { Turn } from "@asw/workspace/history";
import type { Command } from "commander";
import { paint } from "../../output/colour.js";
import { print, printJson, warn } from "../../output/print.js";
import { commonOptions } from "../options.js";
import { changeLines } from "./change-lines.js";
import { dayOf, stepHeading, turnHeading } from "./headings.js";
import { addSelectionOptions, openHistory, type SelectionFlags, selectionOf } from "./open.js";

const TURNS_SHOWN = 15;

interface Flags extends SelectionFlags {
  steps?: boolean;
  all?: boolean;
}

export function registerChanges(program: Command): void {
  const command = program
    .command("changes")
    .summary("list what agents have changed")
    .description(
      `Lists the last ${TURNS_SHOWN} turns that changed something, newest first. A turn is all that one prompt led to, ` +
        "and a step is one request in it. --json lists every step, oldest first.",
    );
  addSelectionOptions(command)
    .option("--steps", "show the steps of each turn")
    .option("--all", "show every turn and every file, build output too")
    .action(changes);
}

async function changes(flags: Flags, command: Command): Promise<void> {
  const { history, advice } = await openHistory(command);
  const selection = selectionOf(undefined, flags);
  if (commonOptions(command).json) {
    const { steps, damaged } = await history.steps(selection);
    warnOfDamage(damaged);
    return printJson(steps);
  }
  const isChosen = Object.values(selection).some((choice) => choice !== undefined);
  const lastTurns = flags.all || isChosen ? undefined : TURNS_SHOWN;
  const { turns, damaged } = await history.turns({ ...selection, lastTurns });
  warnOfDamage(damaged);
  if (turns.length === 0)
    return print(`${isChosen ? "No changes match that." : "No changes have been recorded."}${advice}`);
  const days = turns.map(({ time }) => dayOf(time));
  const blocks = turns.map((turn, at) => [
    ...(days[at] === days[at - 1] ? [] : [paint("cyan", `${days[at]}`)]),
    ...turnLines(turn, flags),
  ]);
  print(blocks.map((lines) => lines.join("\n")).join("\n\n"));
  const isCut = turns.filter(({ number }) => number !== undefined).length === lastTurns;
  const earlier = isCut ? " --all lists earlier turns." : "";
  print(paint("dim", `\n\`asw diff --turn N\` shows a turn, and \`asw undo --turn N\` takes it back.${earlier}`));
  if (turns.some(({ unconfirmed }) => unconfirmed.length > 0)) {
    print(paint("dim", 'A change marked "perhaps" is restored only by `asw undo --path FILE`.'));
  }
}

function turnLines(turn: Turn, { steps, all = false }: Flags): string[] {
  const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);
  const body =
    steps && turn.number !== undefined
      ? turn.steps.flatMap((step) => [stepHeading(step), ...indented(changeLines(step, all))])
      : changeLines(turn, all);
  const nothing = paint("dim", "Its changes cancel out.");
  return indented([turnHeading(turn), ...indented(body.length > 0 ? body : [nothing])]);
}

function warnOfDamage(files: readonly string[]): void {
  for (const file of files) warn(`The record ${file} is damaged, so its step is not listed.`);
}

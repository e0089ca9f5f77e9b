import type { DiffOptions } from "@asw/workspace";
import { History } from "@asw/workspace/history";
import type { Command } from "commander";
import { projectOf } from "../open.js";

export interface OpenHistory {
  root: string;
  history: History;
  /** What to add where there are no steps: that undo is off, if it is. */
  advice: string;
}

export interface SelectionFlags {
  since?: string;
  turn?: string | true;
  session?: string | true;
}

export async function openHistory(command: Command): Promise<OpenHistory> {
  const { root, policy } = await projectOf(command);
  const advice =
    policy.undo?.enabled === false ? " Undo is off here: `asw policy` shows which file sets undo.enabled." : "";
  return { root, history: History.of(root, policy, { actor: "asw undo" }), advice };
}

export function addSelectionOptions(command: Command): Command {
  return command
    .option("--turn [n]", "all that one prompt led to: its number in `asw changes` (default: the last)")
    .option("--session [id]", "a whole session: its id or the start of it (default: the last)")
    .option("--since <when>", "everything from a step, an age (30m, 1h, 2d) or a time (2026-03-01 14:00)");
}

export function selectionOf(step: string | undefined, { since, turn, session }: SelectionFlags): DiffOptions {
  const isNumber = typeof turn === "string" && /^\s*\d{1,7}\s*$/.test(turn);
  return { step, since, turn: isNumber ? Number(turn) : turn, session };
}

import { History } from "@asw/workspace/history";
import { CONFIG_NAME } from "@asw/workspace/projects";
import type { Command } from "commander";
import { projectOf } from "../open.js";

export interface OpenHistory {
  root: string;
  history: History;
  /** What to add where there are no steps: how to turn undo on, if it is off. */
  advice: string;
}

export async function openHistory(command: Command): Promise<OpenHistory> {
  const { root, policy } = await projectOf(command);
  const advice = policy.undo?.enabled
    ? ""
    : ` Undo is off here. To turn it on, add "undo": { "enabled": true } to ${CONFIG_NAME} and run \`asw trust\`.`;
  return { root, history: History.of(root, policy, { actor: "asw undo" }), advice };
}

export function selectionOf(step: string | undefined, since: string | undefined): { step?: string; since?: string } {
  if (step !== undefined && since !== undefined) throw new Error("Expected a step or --since, not both.");
  return { step, since };
}

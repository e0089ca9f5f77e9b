import type { Step } from "@asw/workspace";
import type { Command } from "commander";
import { paint } from "../../output/colour.js";
import { harmless } from "../../output/harmless.js";
import { print, printJson } from "../../output/print.js";
import { commonOptions } from "../options.js";
import { formatFiles, formatHeading } from "./format.js";
import { openHistory } from "./open.js";

const FILES_SHOWN = 10;

interface Flags {
  session?: string;
  since?: string;
  all?: boolean;
}

export function registerChanges(program: Command): void {
  program
    .command("changes")
    .summary("list what agents have changed")
    .description("Lists the requests that changed files, oldest first, by session and turn. Each is a step with an id.")
    .option("--session <id>", "only the steps of this session")
    .option("--since <step>", "only this step and those after it")
    .option("--all", `list every file of a step, not only the first ${FILES_SHOWN}`)
    .action(changes);
}

async function changes({ session, since, all }: Flags, command: Command): Promise<void> {
  const { history, advice } = await openHistory(command);
  const steps = await history.changes({ session, since });
  if (commonOptions(command).json) return printJson(steps);
  if (steps.length === 0) return print(`No changes have been recorded.${advice}`);
  let group: string | undefined;
  for (const step of steps) {
    const origin = originOf(step);
    if (origin !== group) print(`${group === undefined ? "" : "\n"}${paint("cyan", harmless(origin))}`);
    group = origin;
    print(`  ${formatHeading(step)}`);
    for (const line of formatFiles(step, all ? Number.POSITIVE_INFINITY : FILES_SHOWN)) print(`      ${line}`);
  }
}

function originOf({ actor, session, turn, agent }: Step): string {
  const parts = [actor, session && `session ${session}`, turn && `turn ${turn}`, agent && `subagent ${agent}`];
  return parts.filter(Boolean).join(", ") || "no session";
}

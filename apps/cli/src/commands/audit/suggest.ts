import { readSeries, seriesOf } from "@asw/audit-chain/maintenance";
import type { AuditEvent } from "@asw/workspace";
import { type Suggestion, suggestRules } from "@asw/workspace/history";
import { Judge } from "@asw/workspace/hosts";
import type { Command } from "commander";
import { counted } from "../../output/counted.js";
import { harmless } from "../../output/harmless.js";
import { print, printJson } from "../../output/print.js";
import { projectOf } from "../open.js";
import { commonOptions } from "../options.js";
import { existingLog, LOG_HELP, reportGap, unlessBroken } from "./log.js";

export function registerSuggest(audit: Command): void {
  audit
    .command("suggest")
    .summary("propose rules that would have saved questions")
    .description(
      "Lists the narrowest rules that would have settled the log's questions, with how many each would have saved. Changes nothing.",
    )
    .argument("[log]", LOG_HELP)
    .action(suggest);
}

async function suggest(log: string | undefined, _options: object, command: Command): Promise<void> {
  const file = existingLog(log, command);
  const { root, policy } = await projectOf(command);
  await unlessBroken(async () => {
    const result = await suggestRules(eventsOf(file), new Judge(root, policy, { logFile: file }));
    if (commonOptions(command).json) printJson(result);
    else printSuggestions(result.questions, result.suggestions);
  });
}

async function* eventsOf(file: string): AsyncGenerator<AuditEvent> {
  for await (const { event } of readSeries(seriesOf(file), { onGap: reportGap })) yield event;
}

function printSuggestions(questions: number, suggestions: readonly Suggestion[]): void {
  for (const { rule, saves, notApproved } of suggestions) {
    const caution = notApproved > 0 ? `  (${notApproved} not approved)` : "";
    print(`${String(saves).padStart(5)}  ${harmless(JSON.stringify(rule))}${caution}`);
  }
  const saved = suggestions.reduce((sum, { saves }) => sum + saves, 0);
  if (questions === 0) print("The log holds no question that the present policy would ask again.");
  else if (saved === 0) print(`No rule may settle the log's ${counted(questions, "question")}.`);
  else print(`These rules would have saved ${saved} of ${counted(questions, "question")}.`);
  if (saved > 0) print("Add those that you agree with to asw.config.json, and run `asw trust`.");
}

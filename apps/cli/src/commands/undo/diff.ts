import type { Command } from "commander";
import { paint, type Style } from "../../output/colour.js";
import { harmless } from "../../output/harmless.js";
import { print, printJson, warn } from "../../output/print.js";
import { commonOptions } from "../options.js";
import { addSelectionOptions, openHistory, type SelectionFlags, selectionOf } from "./open.js";

const LINE_STYLES: Record<string, Style> = { "+": "green", "-": "red", "@": "cyan", "(": "dim" };

export function registerDiff(program: Command): void {
  const command = program
    .command("diff")
    .summary("show what a step or a turn changed")
    .description("Shows changes as a unified diff. Secrets are redacted, and secret files are only named.")
    .argument("[step]", "an id from `asw changes --steps` (default: the step that `asw undo` would take back)");
  addSelectionOptions(command).action(diff);
}

async function diff(step: string | undefined, flags: SelectionFlags, command: Command): Promise<void> {
  const { history, advice } = await openHistory(command);
  const text = await history.diff(selectionOf(step, flags));
  if (commonOptions(command).json) return printJson({ diff: text });
  if (text === "") return warn(`There are no changes to show.${advice}`);
  print(text.slice(0, -1).split("\n").map(formatLine).join("\n"));
}

/** Tabs and the CR of a CRLF are part of the text, and cannot hide any of it. */
function formatLine(line: string): string {
  const ending = line.endsWith("\r") ? "\r" : "";
  const shown =
    line
      .slice(0, line.length - ending.length)
      .split("\t")
      .map(harmless)
      .join("\t") + ending;
  const style = LINE_STYLES[line.charAt(0)];
  return style ? paint(style, shown) : shown;
}

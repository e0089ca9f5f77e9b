import type { PolicyChange, PolicyEntry } from "@asw/workspace/projects";
import { harmless } from "./harmless.js";

const KEY_WIDTH = "commands.denyPatterns".length;

/** A key and one of its values, in columns. */
export function formatEntry({ key, value }: PolicyEntry): string {
  return `${key.padEnd(KEY_WIDTH)}  ${harmless(JSON.stringify(value))}`;
}

export function formatChange(change: PolicyChange): string {
  return `${change.change === "added" ? "+" : "-"} ${formatEntry(change)}`;
}

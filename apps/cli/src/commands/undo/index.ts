import type { Command } from "commander";
import { registerChanges } from "./changes.js";
import { registerDiff } from "./diff.js";
import { registerPurge } from "./purge.js";
import { registerUndoCommand } from "./undo.js";

export function registerUndo(program: Command): void {
  registerChanges(program);
  registerDiff(program);
  registerUndoCommand(program);
  registerPurge(program);
}

// Every command but `asw hook`, which has a bundle of its own.

import { hasCode, messageOf } from "@asw/core/files";
import { CommanderError } from "commander";
import { createProgram } from "./commands/program.js";
import { EXIT } from "./output/exit.js";
import { printError } from "./output/print.js";

export async function main(): Promise<void> {
  process.stdout.on("error", leaveIfReaderLeft);
  try {
    await createProgram().parseAsync();
  } catch (error) {
    // Commander has printed its own message, or the help.
    if (!(error instanceof CommanderError)) printError(messageOf(error));
    process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.ok : EXIT.misuse;
  }
}

/** `asw … | head` is no error. */
function leaveIfReaderLeft(error: Error): void {
  if (!hasCode(error, "EPIPE")) throw error;
  process.exit();
}

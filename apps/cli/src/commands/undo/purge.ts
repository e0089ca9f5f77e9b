import { purgeStore, type StoreSummary, storesOfGoneProjects, storesOfProject } from "@asw/workspace/history";
import type { Command } from "commander";
import { EXIT } from "../../output/exit.js";
import { harmless } from "../../output/harmless.js";
import { print, printJson } from "../../output/print.js";
import { sizeOf } from "../../output/size.js";
import { confirm, hasTerminal } from "../ask.js";
import { projectOf } from "../open.js";
import { commonOptions } from "../options.js";
import { assertRunByPerson } from "../person-only.js";

interface Flags {
  gone?: boolean;
  yes?: boolean;
}

export function registerPurge(program: Command): void {
  program
    .command("purge")
    .summary("remove the copies that undo has stored")
    .description(
      "Shows this project's undo store, asks, and removes it. The store holds plain copies of the project's files, " +
        "secret ones too. Nothing can be undone afterwards. Your files and the audit log stay.",
    )
    .option("--gone", "remove the stores of projects that no longer exist instead")
    .option("-y, --yes", "do not ask")
    .action(purge);
}

async function purge({ gone, yes }: Flags, command: Command): Promise<void> {
  assertRunByPerson("purge");
  const { json } = commonOptions(command);
  const stores = gone ? await storesOfGoneProjects() : await storesOfProject(await projectOf(command));
  if (stores.length === 0) {
    return json
      ? printJson({ removed: [] })
      : print(gone ? "Every store's project still exists." : "Nothing is stored for this project.");
  }
  const preview = ["To be removed, with every saved file and every step:", ...stores.flatMap(storeLines)].join("\n");
  if (!json) print(preview);
  else if (!yes) process.stderr.write(`${preview}\n`);

  if (!yes && !hasTerminal()) throw new Error("Nothing was removed, since there is no terminal to ask at. Add --yes.");
  const removed = yes || (await confirm("Remove it for good?")) ? stores : [];
  for (const { folder } of removed) await purgeStore(folder);
  const bytes = removed.reduce((sum, store) => sum + store.bytes, 0);
  if (json) printJson({ removed });
  else print(removed.length > 0 ? `Removed ${sizeOf(bytes)}.` : "Nothing was removed.");
  if (removed.length === 0) process.exitCode = EXIT.refused;
}

function storeLines({ folder, project, bytes }: StoreSummary): string[] {
  return [`  ${project ?? "(an unknown project)"}`, `    ${sizeOf(bytes)} in ${folder}`].map(harmless);
}

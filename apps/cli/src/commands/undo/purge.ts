import { existsSync, rmSync, statSync } from "node:fs";
import {
  defaultLogFile,
  purgeStore,
  type StoreSummary,
  storesOfGoneProjects,
  storesOfProject,
} from "@asw/workspace/history";
import type { Command } from "commander";
import { EXIT } from "../../output/exit.js";
import { harmless } from "../../output/harmless.js";
import { print, printJson } from "../../output/print.js";
import { sizeOf } from "../../output/size.js";
import { confirm, hasTerminal } from "../ask.js";
import { projectOf } from "../open.js";
import { commonOptions } from "../options.js";
import { assertRunByPerson } from "../person-only.js";
import { defaultPageOf } from "../report/default-page.js";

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
        "secret ones too. Nothing can be undone afterwards. The report in the state folder goes too. " +
        "Your files and the audit log stay.",
    )
    .option("--gone", "remove the stores of projects that no longer exist instead")
    .option("-y, --yes", "do not ask")
    .action(purge);
}

async function purge({ gone, yes }: Flags, command: Command): Promise<void> {
  assertRunByPerson("purge");
  const { json } = commonOptions(command);
  const project = gone ? undefined : await projectOf(command);
  const stores = await (project ? storesOfProject(project) : storesOfGoneProjects());
  const pages = reportPagesOf([project?.root, ...stores.map((store) => store.project)]);
  if (stores.length + pages.length === 0) {
    return json
      ? printJson({ removed: [] })
      : print(gone ? "Every store's project still exists." : "Nothing is stored for this project.");
  }
  const preview = [
    "To be removed, with every saved file and every step:",
    ...stores.flatMap(storeLines),
    ...pages.map((page) => harmless(`  The report ${page}`)),
  ].join("\n");
  if (!json) print(preview);
  else if (!yes) process.stderr.write(`${preview}\n`);

  if (!yes && !hasTerminal()) throw new Error("Nothing was removed, since there is no terminal to ask at. Add --yes.");
  if (!yes && !(await confirm("Remove it for good?"))) {
    process.exitCode = EXIT.refused;
    return json ? printJson({ removed: [] }) : print("Nothing was removed.");
  }
  const bytes =
    stores.reduce((sum, store) => sum + store.bytes, 0) + pages.reduce((sum, page) => sum + statSync(page).size, 0);
  for (const page of pages) rmSync(page);
  for (const { folder } of stores) await purgeStore(folder);
  if (json) printJson({ removed: stores });
  else print(`Removed ${sizeOf(bytes)}.`);
}

/** A report holds prompts and diffs from the store. */
function reportPagesOf(roots: readonly (string | undefined)[]): string[] {
  const pages = roots.flatMap((root) => (root === undefined ? [] : defaultPageOf(defaultLogFile(root))));
  return [...new Set(pages)].filter((page) => existsSync(page));
}

function storeLines({ folder, project, bytes }: StoreSummary): string[] {
  return [`  ${project ?? "(an unknown project)"}`, `    ${sizeOf(bytes)} in ${folder}`].map(harmless);
}

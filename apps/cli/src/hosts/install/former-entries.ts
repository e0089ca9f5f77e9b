// Version 0.1 put the hook into a project's settings, or with --global into the user's, and kept no list of projects.
import { join } from "node:path";
import { realOrSame } from "@asw/core/files";
import { type HookFormat, ourEntries } from "../../settings/hook-entries.js";
import { withJsonText } from "../../settings/json-file.js";
import type { Choice } from "../../settings/project-list.js";
import { PRESETS } from "../../settings/project-options.js";
import { wordsOf } from "../../settings/shell-words.js";
import { isHookCommand } from "./hook-command.js";
import type { HostSetup } from "./host-setup.js";

export interface FormerEntry {
  file: string;
  command: string;
}

/** Finds and removes entries that run the hook directly, and adds none. */
export function formerFormat({ host, required }: HostSetup): HookFormat {
  return { isOurs: (command) => isHookCommand(command, host), entries: {}, required };
}

/** If the project is the home folder, its settings are the user's, and do not count here. */
export function projectFilesOf(setup: HostSetup, root: string): string[] {
  const files = (setup.projectFiles ?? []).map((name) => join(root, name));
  return files.filter((file) => realOrSame(file) !== realOrSame(userFileOf(setup)));
}

export function formerProjectEntries(setup: HostSetup, root: string): FormerEntry[] {
  return projectFilesOf(setup, root).flatMap((file) => entriesIn(file, setup).slice(0, 1));
}

/** An entry in the user's settings that has no list, and so guards every folder. */
export function formerGlobalEntry(setup: HostSetup): FormerEntry | undefined {
  const entries = setup.projectFiles ? entriesIn(userFileOf(setup), setup) : [];
  return entries.find(({ command }) => !wordsOf(command).includes("--projects"));
}

/** The options in such an entry's line, which go into the list. */
export function choiceIn({ command }: FormerEntry): Choice {
  const words = wordsOf(command);
  const after = (flag: string): string | undefined =>
    words.includes(flag) ? words[words.indexOf(flag) + 1] : undefined;
  return { policy: after("--policy"), preset: PRESETS.find((name) => name === after("--preset")) };
}

function userFileOf(setup: HostSetup): string {
  return setup.formerFile?.() ?? setup.file();
}

function entriesIn(file: string, setup: HostSetup): FormerEntry[] {
  return withJsonText(file, (text) => ourEntries(text, formerFormat(setup))).map(({ command }) => ({ file, command }));
}

import { type FileChange, jsonChange } from "../../settings/file-change.js";
import { addHook, type HookFormat, ourEntries, removeHook } from "../../settings/hook-entries.js";
import { assertNoTrailingComma, withJsonText } from "../../settings/json-file.js";
import { valueAt } from "../../settings/json-text.js";
import type { Host } from "../host.js";
import { hookCommand, isHookCommand, type WindowsShell } from "./hook-command.js";

/** How the hook is installed in one host. It goes into the user's own settings, which the host reads in every folder. */
export interface HostSetup {
  host: Host;
  releases: Releases;
  /** PowerShell, unless this says otherwise. */
  windowsShell?: WindowsShell;
  /** The file that makes the host run the hook. */
  file(): string;
  /** `hook` is the words that start the hook. */
  install(hook: string[]): FileChange[];
  uninstall(): FileChange[];
  /** Top-level keys that the host requires of a file with hooks. */
  required?: HookFormat["required"];
  /** The hook that is installed now, if any. */
  installed(): InstalledHook | undefined;
  /** The host's settings in a project, relative to its root. Version 0.1 put the hook there. */
  projectFiles?: string[];
  /** The user's file in which version 0.1 put the hook, if that is not `file`. */
  formerFile?(): string;
  /** What one of the project's files is to hold. A team may commit it, so this names no path of one machine. */
  inProject?: { name: string; add(text: string): string; remove(text: string): string };
  /** Why the host would not read a file of settings that `asw init` can edit. Each reason names its remedy. */
  unreadable?(file: string): string[];
  /** What the user's own settings are to hold about one project. */
  forProject?(root: string, goal: "add" | "remove"): FileChange[];
  /** Why the host, started there, would skip the hook. Each reason names its remedy. */
  reasonsToSkip(place: Place): string[];
  /** What is wrong with the setup, though the hook runs. */
  warnings?(place: Place): string[];
  /** The input by which the host would announce a shell command. */
  shellCall(command: string): object;
  /** The routes to the model that this host lets no hook close. The manual has the same sentences. */
  leavesOpen: string[];
  nextStep: string;
}

export interface Releases {
  /** The program that prints the host's version for `--version`. */
  program: string;
  /** The version that the tests run. */
  tested?: string;
  /** Versions before this one have a fault that no hook can make up for. */
  oldest?: { version: string; fault: string };
}

export interface Place {
  /** Where the host is started. */
  folder: string;
  root: string;
  /** The file that holds the hook. */
  file: string;
}

export interface InstalledHook {
  /** The shell line that the host runs before a tool call. */
  command: string;
  /** The events and tools for which the settings do not call the hook. */
  missing: string[];
}

type HooksInJson = Pick<HostSetup, "host" | "file" | "required" | "install" | "uninstall" | "installed">;

interface JsonLayout extends Pick<HookFormat, "required"> {
  file(): string;
  /** The first event is the one before a tool call. */
  entries(command: string): HookFormat["entries"];
  command?(hook: string[]): string;
  isOurs?(command: string): boolean;
  /** Further edits of the same file. */
  alsoAdd?(text: string): string;
  alsoRemove?(text: string): string;
}

/** The part of a setup that is the same for every host that lists its hooks in a JSON file. */
export function hooksInJson(host: Host, layout: JsonLayout): HooksInJson {
  const { file, required, command = hookCommand, isOurs = (line) => isHookCommand(line, host) } = layout;
  const { alsoAdd = (text) => text, alsoRemove = (text) => text } = layout;
  const formatFor = (line: string): HookFormat => ({ isOurs, required, entries: layout.entries(line) });
  return {
    host,
    file,
    required,
    install: (hook) => jsonChange(file(), (text) => alsoAdd(addHook(text, formatFor(command(hook))))),
    uninstall: () => jsonChange(file(), (text) => removeHook(alsoRemove(text), formatFor(""))),
    installed: () => withJsonText(file(), (text) => installedIn(text, formatFor(""))),
  };
}

function installedIn(text: string, format: HookFormat): InstalledHook | undefined {
  const ours = ourEntries(text, format);
  if (ours.length > 0) assertNoTrailingComma(text);
  const [firstEvent] = Object.keys(format.entries);
  const { command } = ours.find(({ path }) => path[1] === firstEvent) ?? ours[0] ?? {};
  const missing = Object.entries(format.entries).flatMap(([event, wanted]) => {
    const present = ours.filter(({ path }) => path[1] === event).map(({ path }) => valueAt(text, path.slice(0, 3)));
    if (present.length === 0) return event;
    const matched = present.flatMap(matchedTools);
    const lacking = matched.includes(".*") ? [] : matchedTools(wanted).filter((tool) => !matched.includes(tool));
    return lacking.length > 0 ? `${event} of ${lacking.join(", ").replace(".*", "every tool")}` : [];
  });
  return command === undefined ? undefined : { command, missing };
}

function matchedTools(entry: unknown): string[] {
  const { matcher } = entry as { matcher?: unknown };
  return typeof matcher === "string" && matcher !== "" && matcher !== "*" ? matcher.split("|") : [".*"];
}

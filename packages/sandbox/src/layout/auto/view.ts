import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { realOrSame } from "@asw/core/files";
import { needsBlankMasks } from "../blank-masks.js";
import { locate } from "../caches.js";
import { isWithinAny, realIfPresent } from "../paths.js";
import { socketsLeadingOut } from "../sockets.js";
import type { AutoRules, SpecialPath } from "../types.js";
import type { View } from "../view.js";
import { credentials } from "./credentials.js";
import { userNpmrc, withoutCredentials } from "./npm-settings.js";
import { type Opened, opening } from "./opened.js";
import { projectAccess } from "./project.js";
import { scratchFile } from "./scratch.js";
import { sharedFolders } from "./shared-folders.js";
import { roomInSplitFolders } from "./split-folders.js";

/** Gradle and Maven stop at a file of settings that they cannot open. */
const BLANKS: Readonly<Record<string, string>> = {
  ".gradle/gradle.properties": "",
  ".m2/settings.xml": "<settings/>\n",
};

/** What is known of a command before it runs. */
export interface AutoCommand {
  cwd: string;
  /** The names of the programs that it runs, and the commands that start them. */
  programs: readonly string[];
  opened: readonly Opened[];
  /** Folders that it may delete or move together with the repositories in them. */
  deletes: readonly string[];
  mayHaveTerminal: boolean;
}

export interface Facts {
  rules: AutoRules;
  special: readonly SpecialPath[];
  /** The top of the repository, if the root is only a subfolder. */
  workTree: string | undefined;
  removable: readonly string[];
  /** Whether the back end can limit a path inside a folder that takes new entries. */
  canNest: boolean;
}

export interface AutoView {
  view: View;
  set: Record<string, string>;
  create: string[];
}

/** The machine as it is: the project, the temp folders and the caches writable, secrets hidden, and the rest read-only. */
export function autoView({ rules, special, workTree, removable, canNest }: Facts, command: AutoCommand): AutoView {
  const { home, writeRoots } = rules;
  // Only what exists can be hidden, and the state folder may be filled while the command runs.
  mkdirSync(dirname(rules.scratch), { recursive: true, mode: 0o700 });
  const project = projectAccess(rules, special, removable);
  const folders = sharedFolders(rules, command.programs, command.cwd);
  // Where that would keep npx from installing anything new, its packages stay writable.
  const withCode = folders.readOnly.filter((path) => canNest || !path.includes("/_npx/"));
  const secrets = credentials(rules, workTree);
  const outside = command.opened.filter(({ path }) => !isWithinAny(writeRoots, path));
  const opened = opening(outside, home, canNest);
  const shared = [...folders.shared, ...opened.writable];
  // These may lie in a temp folder.
  const places = [home, workTree ?? [], rules.fixed, rules.readRoots, opened.readOnly].flat();
  const fixed = places.filter((path) => !isWithinAny(writeRoots, path) && !shared.includes(path));
  const hidden = [...project.hidden, ...secrets.hidden, ...rules.hidden];
  const { standIns, set } = standInsFor(rules, hidden);
  if (canNest && project.hidden.length > 0 && needsBlankMasks(command.programs, [command.cwd, writeRoots[0]])) {
    const blank = scratchFile(rules.scratch, "blank", "");
    for (const path of project.hidden) standIns[path] = blank;
  }
  const view: View = {
    writable: project.writable,
    shared,
    readOnly: [...project.readOnly, ...withCode, ...secrets.passed, ...fixed, ...Object.values(standIns)],
    hidden,
    ...socketsLeadingOut(rules.env, home),
    standIns,
    mayHaveTerminal: command.mayHaveTerminal,
  };
  const room = canNest ? {} : roomInSplitFolders(rules, view);
  // Chrome makes even a headless profile beside the person's own.
  const CHROME_CONFIG_HOME = `${locate("XDG_CACHE_HOME", { ...rules.env, ...folders.set, ...room }, home)}/asw-chrome`;
  return { view, set: { ...folders.set, ...set, ...room, CHROME_CONFIG_HOME }, create: opened.create };
}

function standInsFor(rules: AutoRules, hidden: readonly string[]): Record<"standIns" | "set", Record<string, string>> {
  const standIns: Record<string, string> = {};
  for (const [name, content] of Object.entries(BLANKS)) {
    const path = realOrSame(join(rules.home, name));
    if (hidden.includes(path)) standIns[path] = scratchFile(rules.scratch, name, content);
  }
  const npmrc = realIfPresent(userNpmrc(rules));
  if (npmrc === undefined || !hidden.includes(npmrc)) return { standIns, set: {} };
  const lines = withoutCredentials(npmrc)
    .split(/^/m)
    .filter((line) => !rules.holdsSecret(line));
  const copy = scratchFile(rules.scratch, ".npmrc", lines.join(""));
  return {
    standIns: { ...standIns, [npmrc]: copy },
    set: { npm_config_userconfig: copy, NPM_CONFIG_USERCONFIG: copy },
  };
}

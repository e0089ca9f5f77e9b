import { existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { isWithin } from "@asw/core";
import { attempt, entriesOf } from "@asw/core/files";
import { searchPath } from "@asw/core/processes";
import { CODE_IN_CACHES, locate, TOOL_CACHES } from "../caches.js";
import { type Environment, isWithinAny, outermost, readPlainFile, realIfPresent } from "../paths.js";
import type { AutoRules } from "../types.js";
import { npmFolders } from "./npm-settings.js";
import { TEMP_FOLDERS } from "./shared-places.js";

export interface SharedFolders {
  shared: string[];
  /** What unconfined programs load code from, among them. */
  readOnly: string[];
  /** Variables that a tool needs to find its cache. */
  set: Record<string, string>;
}

/** The paths that a list of places from the tables stands for. */
type Locate = (places?: string) => string[];

/** The temp folders and tool caches. `programs` are those that the line runs, in `cwd`. */
export function sharedFolders(rules: AutoRules, programs: readonly string[], cwd: string): SharedFolders {
  const { home, writeRoots } = rules;
  const settings = { ...npmFolders(rules), ...rules.env };
  const spare = spareCaches(rules, settings);
  const paths: Locate = (places = "") =>
    places.split(" ").flatMap((place) => locate(place, { ...settings, ...spare }, home) ?? []);

  const signs = new Set(["*", ...programs, ...[cwd, writeRoots[0]].flatMap(entriesOf).map(({ name }) => name)]);
  const needed = TOOL_CACHES.filter((tool) => tool.signs.split(" ").some((sign) => signs.has(sign)));
  for (const folder of needed.flatMap(({ folders }) => paths(folders))) {
    const mayMake = !isWithinAny(writeRoots, folder) && (!isWithin(home, folder) || existsSync(home));
    if (mayMake) attempt(() => mkdirSync(folder, { recursive: true }));
  }

  const shared = writableFolders(rules, paths);
  const readOnly = [...foldersWithCode(paths), ...searchPath(rules.env)]
    .flatMap((path) => realIfPresent(path) ?? [])
    .filter((path) => isWithinAny(shared, path) && !shared.includes(path) && !isWithinAny(writeRoots, path));
  const usesPnpm = needed.some((tool) => tool.signs.startsWith("pnpm"));
  return { shared, readOnly, set: { ...spare, ...(usesPnpm && pnpmStore(rules, paths)) } };
}

function spareCaches({ spareCaches: folder, home }: AutoRules, env: Environment): Record<string, string> {
  if (folder === undefined) return {};
  const missing = ["XDG_CACHE_HOME", "npm_config_cache"].filter((name) => !existsSync(locate(name, env, home) ?? ""));
  return Object.fromEntries(missing.map((name) => [name, join(folder, name)]));
}

function writableFolders({ home, writeRoots, tempDir, spareCaches }: AutoRules, paths: Locate): string[] {
  const caches = TOOL_CACHES.flatMap(({ folders, files }) => [...paths(folders), ...paths(files)]);
  const named = [...TEMP_FOLDERS, tempDir, ...besideTempOnMac(tempDir), ...caches].filter(
    (path) => existsSync(path) && !isWithinAny(writeRoots, path),
  );
  // A command could have put a link to anywhere in the place of one that lies in a root or in another of these. The
  // home folder and the state folder are closed to it, even where they lie in /tmp.
  const closed = [home, spareCaches ?? home];
  const real = [true, false]
    .flatMap((isClosed) => outermost(named.filter((path) => isWithinAny(closed, path) === isClosed)))
    .flatMap((path) => realIfPresent(path) ?? []);
  // No variable opens the home folder as a whole.
  const temps = TEMP_FOLDERS.map((path) => realIfPresent(path));
  return real.filter((path) => !isWithin(path, home) || temps.includes(path));
}

function foldersWithCode(paths: Locate): string[] {
  return Object.entries(CODE_IN_CACHES).flatMap(([place, names]) =>
    paths(place).flatMap((folder) =>
      entriesOf(folder).flatMap(({ name }) => (names.test(name) ? join(folder, name) : [])),
    ),
  );
}

/** macOS keeps each user's caches in C, beside their temp folder T. */
function besideTempOnMac(tempDir: string): string[] {
  return process.platform === "darwin" && /\/T\/?$/.test(tempDir) ? [join(dirname(tempDir), "C")] : [];
}

/** No file can be linked from one mount to another, so pnpm would start a second store inside the project. */
function pnpmStore({ writeRoots: [root] }: AutoRules, paths: Locate): Record<string, string> {
  const [chosen, [usual]] = [paths("npm_config_store_dir"), paths("PNPM_HOME/store")];
  const settings = [".npmrc", "pnpm-workspace.yaml"].map((name) => readPlainFile(join(root, name)));
  if (chosen.length > 0 || usual === undefined || /^store-?dir\b/im.test(settings.join("\n"))) return {};
  return { npm_config_store_dir: usual, pnpm_config_store_dir: usual };
}

import { existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { isWithin } from "@asw/core";
import { attempt, entriesOf } from "@asw/core/files";
import { searchPath } from "@asw/core/processes";
import { CODE_IN_CACHES, locate, TOOL_CACHES } from "../caches.js";
import { isWithinAny, outermost, readPlainFile, realIfPresent } from "../paths.js";
import type { SandboxRules } from "../types.js";
import { npmFolders } from "./npm-settings.js";

const TEMP_FOLDERS: readonly string[] = ["/tmp", "/dev/shm"];

export interface SharedFolders {
  shared: string[];
  /** What unconfined programs load code from, among them. */
  readOnly: string[];
  /** Variables that a tool needs to find its cache. */
  set: Record<string, string>;
}

/** The temp folders and tool caches. `programs` are those that the line runs, in `cwd`. */
export function sharedFolders(rules: SandboxRules, programs: readonly string[], cwd: string): SharedFolders {
  const { home, writeRoots } = rules;
  const env = { ...npmFolders(rules), ...rules.env };
  const paths = (places = ""): string[] => places.split(" ").flatMap((place) => locate(place, env, home) ?? []);
  const present = new Set(["*", ...programs, ...[cwd, writeRoots[0]].flatMap(entriesOf).map(({ name }) => name)]);
  const needed = TOOL_CACHES.filter(({ signs }) => signs.split(" ").some((sign) => present.has(sign)));
  const caches = TOOL_CACHES.flatMap(({ folders, files }) => [...paths(folders), ...paths(files)]);
  for (const folder of existsSync(home) ? needed.flatMap(({ folders }) => paths(folders)) : []) {
    if (!isWithinAny(writeRoots, folder)) attempt(() => mkdirSync(folder, { recursive: true }));
  }

  // Only the outermost, and none in a root: a command could have put a link to anywhere in the place of the others.
  const temps = [...TEMP_FOLDERS, rules.tempDir, ...besideTempOnMac(rules.tempDir)];
  const isInHome = (path: string): boolean => isWithin(home, path);
  const named = [...temps, ...caches].filter((path) => existsSync(path) && !isWithinAny(writeRoots, path));
  const real = [...outermost(named.filter(isInHome)), ...outermost(named.filter((path) => !isInHome(path)))].flatMap(
    (path) => realIfPresent(path) ?? [],
  );
  // A home folder may lie in /tmp, but no variable makes it a cache.
  const shared = real.filter(
    (path) => !isWithin(path, home) || TEMP_FOLDERS.includes(path) || path === realIfPresent("/tmp"),
  );
  const withCode = Object.entries(CODE_IN_CACHES).flatMap(([place, names]) =>
    paths(place).flatMap((folder) =>
      entriesOf(folder).flatMap(({ name }) => (names.test(name) ? join(folder, name) : [])),
    ),
  );
  const readOnly = [...withCode, ...searchPath(rules.env)]
    .flatMap((path) => realIfPresent(path) ?? [])
    .filter((path) => isWithinAny(shared, path) && !shared.includes(path) && !isWithinAny(writeRoots, path));
  const usesPnpm = needed.some(({ signs }) => signs.startsWith("pnpm"));
  return {
    shared,
    readOnly,
    set: usesPnpm ? pnpmStore(rules, paths("npm_config_store_dir"), paths("PNPM_HOME/store")) : {},
  };
}

/** macOS keeps each user's caches in C, beside their temp folder T. */
function besideTempOnMac(tempDir: string): string[] {
  return process.platform === "darwin" && /\/T\/?$/.test(tempDir) ? [join(dirname(tempDir), "C")] : [];
}

/** No file can be linked from one mount to another, so pnpm would start a second store inside the project. */
function pnpmStore({ writeRoots: [root] }: SandboxRules, chosen: string[], [usual]: string[]): Record<string, string> {
  const settings = [".npmrc", "pnpm-workspace.yaml"].map((name) => readPlainFile(join(root, name)));
  if (chosen.length > 0 || usual === undefined || /^store-?dir\b/im.test(settings.join("\n"))) return {};
  return { npm_config_store_dir: usual, pnpm_config_store_dir: usual };
}

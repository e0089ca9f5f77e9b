import { hash } from "node:crypto";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { isWithin } from "@asw/core";
import { readRegularFile, realOrSame, stateFolder } from "@asw/core/files";
import { findRepository } from "@asw/core/git";
import type { Place } from "../model/records.js";
import type { StoreOptions } from "../model/types.js";
import { PRIVATE_FILE, PRIVATE_FOLDER } from "./files.js";
import { isRenamed, placeOf } from "./places.js";
import { peekAtState } from "./state.js";

/** In the folder of the stores: for each known folder, a file named after its identity that names its store. */
export const POINTERS = ".folders";
const MAX_POINTER_BYTES = 256;

export interface Location {
  folder: string;
  root: Place;
  project: Place;
  home: string;
  /** The folder of all stores. Missing if the caller chose the store's folder. */
  stores?: string;
}

/** The store of the project that a folder, given by its real path, belongs to. It need not exist. */
export function storeFolder(root: string, stateDir?: string): string {
  return locate({ root, stateDir }).folder;
}

/** A folder stays with the store that it first used, even if it is renamed, or gains or loses its repository. */
export function locate(options: Pick<StoreOptions, "root" | "folder" | "stateDir" | "home">): Location {
  const { home = homedir() } = options;
  const [root, project] = [placeOf(options.root), placeOf(projectOf(options.root, home))];
  if (options.folder !== undefined) return { folder: options.folder, root, project, home };
  const stores = storesFolder(options.stateDir);
  const folder = pointedTo(stores, root) ?? pointedTo(stores, project) ?? byPath(stores, project);
  return { folder, root, project, home, stores };
}

export function writePointers({ folder, root, project, stores }: Location): void {
  if (stores === undefined) return;
  for (const place of [root, project]) {
    if (place.identity === undefined || pointedTo(stores, place) !== undefined) continue;
    mkdirSync(join(stores, POINTERS), { recursive: true, mode: PRIVATE_FOLDER });
    writeFileSync(join(stores, POINTERS, place.identity), basename(folder), { mode: PRIVATE_FILE });
  }
}

export function storesFolder(stateDir = stateFolder()): string {
  return join(stateDir, "undo");
}

/** Later releases must find a store by this name, so the scheme never changes. */
export function storeNamedAfter(stores: string, path: string): string {
  const label = basename(path)
    .replace(/[^\w-]+/g, "_")
    .slice(0, 40);
  return join(stores, `${label}-${hash("sha256", path).slice(0, 16)}`);
}

/** The main worktree of the repository around a folder, or else the folder itself. */
export function projectOf(root: string, home: string): string {
  const repository = findRepository(root);
  // A repository of dotfiles does not make one project of everything in the home folder.
  if (repository === undefined || isWithin(repository.top, realOrSame(home))) return root;
  if (!repository.isLinkedWorktree) return repository.top;
  const { commonFolder } = repository;
  return basename(commonFolder) === ".git" ? dirname(commonFolder) : commonFolder;
}

function pointedTo(stores: string, { identity }: Place): string | undefined {
  const name = identity && readRegularFile(join(stores, POINTERS, identity), MAX_POINTER_BYTES)?.toString();
  return name && /^[\w-]+$/.test(name) && existsSync(join(stores, name)) ? join(stores, name) : undefined;
}

/** A new project does not inherit the store of one that was renamed out of its way. */
function byPath(stores: string, { path, identity }: Place): string {
  const folder = storeNamedAfter(stores, path);
  const owner = peekAtState(folder)?.project;
  const isOurs = typeof owner?.path !== "string" || (owner.path === path && !isRenamed(owner));
  return isOurs ? folder : `${folder}-${identity ?? "new"}`;
}

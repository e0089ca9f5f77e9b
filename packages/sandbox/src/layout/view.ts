import { dirname } from "node:path";
import { isWithin } from "@asw/core";

/**
 * What a confined program sees: the machine, read-only, but for these real paths. Where they nest, the deeper one
 * counts. A path that is listed twice gets the stricter access.
 */
export interface View {
  writable: readonly string[];
  /** Writable too. Unlike a project, such a folder may lose new entries for the sake of a limit inside it. */
  shared: readonly string[];
  readOnly: readonly string[];
  hidden: readonly string[];
  /** Unix sockets, or folders of them, that cannot be connected to. */
  sockets: readonly string[];
  /** Whether an abstract socket, which has no path to hide, leads out. */
  closesAbstractSockets: boolean;
  /** By a hidden file's path, a harmless file to show in its place where the back end can. */
  standIns: Readonly<Record<string, string>>;
  /** Whether the program could share a terminal with the person's shell. */
  mayHaveTerminal: boolean;
}

export const EMPTY_VIEW: View = {
  writable: [],
  shared: [],
  readOnly: [],
  hidden: [],
  sockets: [],
  closesAbstractSockets: false,
  standIns: {},
  mayHaveTerminal: false,
};

export type PathAccess = "write" | "read" | "none";

/** A path at which the access changes. */
export interface Boundary {
  path: string;
  access: PathAccess;
  /** The nearest boundary above it. With none, the machine around it is read-only. */
  above?: Boundary;
}

/** The view as a list, outer paths first, without the entries that change nothing. */
export function boundariesOf({ writable, shared, readOnly, hidden }: View): Boundary[] {
  const entries = (paths: readonly string[], access: PathAccess): [string, PathAccess][] =>
    paths.map((path) => [path, access]);
  const wanted = new Map([
    ...entries([...writable, ...shared], "write"),
    ...entries(readOnly, "read"),
    ...entries(hidden, "none"),
  ]);
  const boundaries = new Map<string, Boundary>();
  for (const [path, access] of [...wanted].sort(([a], [b]) => a.length - b.length)) {
    const above = foldersAbove(path)
      .map((folder) => boundaries.get(folder))
      .find(Boolean);
    if (access !== (above?.access ?? "read")) boundaries.set(path, { path, access, above });
  }
  return [...boundaries.values()];
}

export function accessAt(boundaries: readonly Omit<Boundary, "above">[], path: string): PathAccess {
  return boundaries.findLast((boundary) => isWithin(boundary.path, path))?.access ?? "read";
}

/** The writable folders that must not be renamed, since that would carry a limited path away from its name. */
export function pinnedFolders(boundaries: readonly Boundary[]): string[] {
  const pinned = boundaries.flatMap(({ path, above }) =>
    above?.access === "write" ? foldersAbove(path).filter((folder) => folder.length > above.path.length) : [],
  );
  return [...new Set(pinned)];
}

/** Nearest first. */
export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let below = path; dirname(below) !== below; below = dirname(below)) folders.push(dirname(below));
  return folders;
}

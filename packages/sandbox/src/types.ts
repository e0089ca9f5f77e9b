/** The policy as confinement needs it. Every path is real. */
export interface ConfinementPolicy {
  /** The workspace's own root comes first. */
  writeRoots: readonly [string, ...string[]];
  readRoots: readonly string[];
  /** Files and folders that a command must not see even inside a root: the log and the keys. */
  hidden: readonly string[];
  /** Where a protected path that a command created is moved to. */
  quarantine: string;
  isSecret(path: string): boolean;
  isProtected(path: string): boolean;
  /** Whether this is the name of a folder in which a host looks for its settings, such as `.claude`. */
  holdsSettings(path: string): boolean;
}

/** What a command gets beyond the rest, going by its judgement. */
export interface Grants {
  network: boolean;
  /** How much of a `.git` folder it may change: all but hooks and configuration, or the configuration too. */
  git: "none" | "data" | "config";
}

/** An entry in a root that a command may not treat like any other. */
export interface Find {
  path: string;
  kind: "secret" | "socket" | "protected" | "settings" | "repository" | "git-control" | "unreadable";
  isFolder: boolean;
  /** What it points to, if it is a symbolic link. */
  link?: string;
}

/** `empty` is a private folder, and `masked` and `masked-folder` cannot be opened. */
export type Mount =
  | { path: string; as: "writable" | "read-only" | "empty" | "masked" | "masked-folder" }
  | { path: string; as: "link"; to: string };

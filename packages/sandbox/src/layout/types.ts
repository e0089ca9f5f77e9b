import type { ExecResult } from "@asw/core/processes";
import type { Environment } from "./paths.js";

/** What holds for every command of a sandbox. Every path is real. */
export interface SandboxRules {
  /** The person's own variables, as no command has changed them. */
  env: Environment;
  home: string;
  tempDir: string;
  /** The main root comes first. */
  writeRoots: readonly [string, ...string[]];
  readRoots: readonly string[];
  /** Files and folders that a command must not see, even inside a root. */
  hidden: readonly string[];
  /** Where a protected path that a command created is moved to. */
  quarantine: string;
  isSecret(path: string): boolean;
  /** Whether the answer of `isSecret` can change with the file's content. */
  mayTurnSecret(path: string): boolean;
  /** Whether a secret file may be read all the same. */
  isPassed(path: string): boolean;
  isProtected(path: string): boolean;
  /** Whether a folder or link leads to a host's settings, as `.claude` does, and is therefore read-only as a whole. */
  holdsSettings(path: string, isLink: boolean): boolean;
  /** If given, the main root is read-only but for the files, and the whole folders, that this accepts. */
  isWritable?(path: string, isFolder: boolean): boolean;
}

/** What a sandbox that shows the whole machine must know besides. */
export interface AutoRules extends SandboxRules {
  /** Where credentials may lie outside the roots. A relative path starts at the home folder. */
  secretPlaces: readonly string[];
  /** Outside the roots, what stays read-only even in a temp folder. */
  fixed: readonly string[];
  /** A hidden folder for the sandbox's own small files. */
  scratch: string;
  /** If given, the general caches go here while the home folder has none, so that nothing is made there unasked. */
  spareCaches?: string;
  holdsSecret(text: string): boolean;
}

/** What one command gets beyond the rules. */
export interface Grants {
  /** "private" is the loopback that the sandbox's commands share, with no way out. */
  network: "none" | "private" | "machine" | ProxiedNetwork;
  /** Whether it runs git, and may then change all of `.git` but hooks and configuration, or the configuration too. */
  git: "none" | "read" | "data" | "config";
  /** Folders that it may delete or move together with the repositories in them. */
  deletes: readonly string[];
  /** It runs for long, beside other commands. */
  background: boolean;
}

/** The loopback that a sandbox's commands share, and the ways in and out of it. */
export interface ProxiedNetwork {
  /** Decides each connection that the command asks the proxy for. */
  guard: ConnectionGuard;
  /** Ports inside that the machine can reach. */
  expose: readonly number[];
  /** Ports of the machine's loopback that can be reached from inside. */
  forward: readonly number[];
  /** Decides each connection to a forwarded port, whichever command makes it. */
  admitForwarded(port: number): Promise<boolean>;
}

/**
 * Resolves with the addresses that may be connected to, or with the reason for a refusal. `target` is "name:port".
 * A guard calls `resolve` only for a name that it accepts, since a DNS query can carry data out.
 */
export type ConnectionGuard = (target: string, resolve: () => Promise<Address[]>) => Promise<Address[] | string>;

export interface Address {
  address: string;
  family: number;
  /** False for loopback, private, link-local and other special addresses. */
  isPublic: boolean;
}

/** A command's result, with the limits that it ran under. */
export interface Report {
  result: ExecResult;
  /** The paths in the roots that it could not open. */
  masked: string[];
  /** The paths in the write roots that it could not change. */
  readOnly: string[];
  /** Why git commands were stopped before they began. */
  gitRefusals: string[];
  /** Ports that could not be exposed, since the machine has them in use. */
  busyPorts: number[];
  /** Whether it left processes running, which ended with it. */
  leftProcesses: boolean;
}

/** A file or folder in a root that a command may not treat like any other. */
export interface SpecialPath {
  path: string;
  /** "worktrees" is where a host keeps checkouts, inside its folder of settings. */
  kind:
    | "secret"
    | "socket"
    | "protected"
    | "settings"
    | "worktrees"
    | "repository"
    | "git-control"
    | "unreadable"
    | "writable";
  isFolder: boolean;
  /** What it points to, if it is a symbolic link. */
  link?: string;
}

/** `empty` is read-only, `cache` lasts for one command, and `masked` and `masked-folder` cannot be opened. */
export type Mount =
  | { path: string; as: "writable" | "read-only" | "empty" | "cache" | "masked" | "masked-folder" }
  | { path: string; as: "temp"; from: string }
  | { path: string; as: "link"; to: string };

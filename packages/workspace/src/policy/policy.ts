import type { CommandPolicyOptions } from "@asw/command-policy";

/** A policy with its defaults filled in. A key whose absence has a meaning stays absent. The schema describes each. */
export interface FullPolicy {
  preset: "strict" | "standard" | "permissive";
  paths: {
    readRoots: readonly string[];
    writeRoots: readonly string[];
    protect: readonly string[];
    symlinks: "inside" | "deny";
    hardLinks: "allow" | "deny";
    writable?: readonly string[];
  };
  secrets: {
    deny: readonly string[];
    allow: readonly string[];
    patterns: readonly string[];
    passEnv: readonly string[];
    passFiles?: readonly string[];
  };
  commands: {
    allow: readonly string[];
    ask: readonly string[];
    deny: readonly string[];
    denyPatterns: readonly string[];
    programs: NonNullable<CommandPolicyOptions["programs"]>;
    confine: boolean | "auto";
    unconfined: readonly string[];
  };
  network?: NetworkPolicy;
  undo: UndoPolicy;
  locked?: readonly string[];
}

export interface NetworkPolicy {
  allow: readonly string[];
  deny: readonly string[];
  expose: readonly number[];
}

export interface UndoPolicy {
  enabled: boolean;
  maxBytes: number;
  maxFileBytes: number;
  keepDays: number;
  exclude: readonly string[];
}

/** Plain JSON: the content of asw.config.json. */
export interface Policy {
  $schema?: string;
  preset?: FullPolicy["preset"];
  paths?: Partial<FullPolicy["paths"]>;
  secrets?: Partial<FullPolicy["secrets"]>;
  commands?: Partial<FullPolicy["commands"]>;
  network?: Partial<NetworkPolicy>;
  undo?: Partial<UndoPolicy>;
  locked?: readonly string[];
}

export function withDefaults(policy: Policy): FullPolicy {
  const { preset = "standard", paths = {}, secrets = {}, commands = {}, network, undo = {}, locked } = policy;
  const { readRoots = [], writeRoots = [], protect = [], writable } = paths;
  const { symlinks = preset === "strict" ? "deny" : "inside", hardLinks = preset === "strict" ? "deny" : "allow" } =
    paths;
  const { patterns = [], passEnv = [], passFiles } = secrets;
  const { allow = [], ask = [], deny = [], denyPatterns = [], programs = {} } = commands;
  const { confine = "auto", unconfined = [] } = commands;
  return {
    preset,
    paths: { readRoots, writeRoots, protect, symlinks, hardLinks, ...(writable && { writable }) },
    secrets: {
      deny: secrets.deny ?? [],
      allow: secrets.allow ?? [],
      patterns,
      passEnv,
      ...(passFiles && { passFiles }),
    },
    commands: { allow, ask, deny, denyPatterns, programs, confine, unconfined },
    ...(network && { network: networkWithDefaults(network) }),
    undo: undoWithDefaults(undo),
    ...(locked && { locked }),
  };
}

function networkWithDefaults({ allow = [], deny = [], expose = [] }: Partial<NetworkPolicy>): NetworkPolicy {
  return { allow, deny, expose };
}

function undoWithDefaults(undo: Partial<UndoPolicy>): UndoPolicy {
  const { enabled = true, maxBytes = 2 * 1024 ** 3, maxFileBytes = 1024 ** 3, keepDays = 14, exclude = [] } = undo;
  return { enabled, maxBytes, maxFileBytes, keepDays, exclude };
}

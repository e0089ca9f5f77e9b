import type { Row } from "./verdicts.js";

export type EffectKind =
  | "read"
  | "write"
  | "delete"
  | "run"
  | "network"
  | "code"
  | "signal"
  | "privilege"
  | "irreversible"
  | "harm"
  | "unknown";

interface Rule {
  row: Row;
  kind: EffectKind;
  /** Completes a sentence whose subject is the command or path. */
  says: string;
  hint?: string;
  /** How a user's allow rule lifts it: by matching the program, or only by naming the very effect. */
  lifted?: "byProgram" | "byName";
  /** Allowed under `standard` when the kernel confines the command. */
  confinable?: true;
  /** Code runs that we cannot follow, so any file may change. */
  opaque?: true;
}

const ASK_FOR_RULE = "If it is routine here, the user can add it to commands.allow.";

/** The stable rule ids of the command policy, each with its row of the verdict table. */
export const RULES = {
  "command.everyday": { row: "everyday", kind: "run", says: "is everyday work" },
  "command.local": {
    row: "localUse",
    kind: "run",
    says: "is help, a local query or a local tool, and not among the everyday commands",
    hint: ASK_FOR_RULE,
    lifted: "byProgram",
  },
  "command.loopback": {
    row: "localUse",
    kind: "network",
    says: "only fetches from this machine",
    hint: ASK_FOR_RULE,
    lifted: "byProgram",
  },
  "command.own-process": {
    row: "localUse",
    kind: "signal",
    says: "signals a process that the workspace started",
    hint: ASK_FOR_RULE,
    lifted: "byProgram",
  },
  "command.script": {
    row: "workspaceScript",
    kind: "run",
    says: "runs a script of the workspace",
    hint: ASK_FOR_RULE,
    lifted: "byProgram",
    opaque: true,
  },
  "secret.create": { row: "secretHandling", kind: "write", says: "would be a new secret file" },
  "secret.load": { row: "secretHandling", kind: "read", says: "is a secret file that is handed to a runtime" },
  "command.unknown": {
    row: "unknownOrRemote",
    kind: "run",
    says: "is not a command whose effects are known",
    hint: ASK_FOR_RULE,
    lifted: "byProgram",
    confinable: true,
    opaque: true,
  },
  "command.network": {
    row: "unknownOrRemote",
    kind: "network",
    says: "uses the network",
    hint: ASK_FOR_RULE,
    lifted: "byProgram",
  },
  "command.install": {
    row: "unknownOrRemote",
    kind: "network",
    says: "installs or changes packages",
    hint: ASK_FOR_RULE,
    lifted: "byProgram",
    opaque: true,
  },
  "command.worktree": {
    row: "unknownOrRemote",
    kind: "run",
    says: "makes a new worktree beside the workspace",
    hint: "Put the worktree in a folder inside the workspace.",
    lifted: "byProgram",
  },
  "command.signal": {
    row: "unknownOrRemote",
    kind: "signal",
    says: "signals other processes",
    hint: "Run a process under `timeout`, so that it ends by itself.",
    lifted: "byProgram",
  },
  "command.inline-code": {
    row: "otherCode",
    kind: "code",
    says: "runs inline code",
    hint: "Write the code to a file in the workspace and run that file.",
    lifted: "byProgram",
    confinable: true,
    opaque: true,
  },
  "command.package-runner": {
    row: "otherCode",
    kind: "network",
    says: "may fetch a package and run it",
    hint: "Run an installed tool from node_modules/.bin, or through a script of the project.",
    lifted: "byProgram",
    opaque: true,
  },
  "command.launcher": {
    row: "otherCode",
    kind: "code",
    says: "makes a program launch or load another",
    hint: "Leave it out, or run the other program directly.",
    lifted: "byName",
    opaque: true,
  },
  "command.unclear": {
    row: "cannotTell",
    kind: "unknown",
    says: "cannot be worked out before it runs",
    hint: "Spell out programs and paths as plain words.",
    opaque: true,
  },
  "command.syntax": {
    row: "cannotTell",
    kind: "unknown",
    says: "is not valid shell syntax",
    hint: "Check its quotes, brackets and heredoc endings.",
    opaque: true,
  },
  "command.risky-code": {
    row: "cannotTell",
    kind: "code",
    says: "runs inline code that names a secret file or a destructive call",
    hint: "Use plain commands for files, so that each path can be checked.",
    opaque: true,
  },
  "secret.bundle": {
    row: "cannotTell",
    kind: "read",
    says: "holds a secret file, which would be taken along",
    hint: "Name only the files that are needed, or exclude the secret ones.",
  },
  "secret.environment": {
    row: "irreversible",
    kind: "irreversible",
    says: "sends the whole environment away, with any secrets in it",
    hint: "Send only the variables that are needed, by name.",
  },
  "command.irreversible": {
    row: "irreversible",
    kind: "irreversible",
    says: "cannot be undone",
    hint: "Ask the user to confirm it or to run it.",
    lifted: "byName",
  },
  "command.privilege": {
    row: "outsideWriteOrSudo",
    kind: "privilege",
    says: "gains or needs another user's privileges",
    hint: "Do without them, or ask the user to run it.",
  },
  "command.system": {
    row: "outsideWriteOrSudo",
    kind: "run",
    says: "changes the machine outside the workspace",
    hint: "Ask the user to run it.",
  },
  "command.global-install": {
    row: "outsideWriteOrSudo",
    kind: "run",
    says: "installs outside the workspace, for the whole machine or user",
    hint: "Install it in the project instead.",
    lifted: "byName",
  },
  "secret.command": {
    row: "secretOrProtected",
    kind: "run",
    says: "prints or hands over a stored credential",
    hint: "Let the tool that needs the credential fetch it by itself.",
  },
  "command.protected": {
    row: "secretOrProtected",
    kind: "run",
    says: "changes the guards' own settings, or those through which git runs programs",
    hint: "Ask the user to make this change.",
  },
  "command.limit": {
    row: "knownHarm",
    kind: "unknown",
    says: "is past a limit of what can be judged",
    hint: "Split it into smaller commands.",
  },
  "command.invalid": { row: "knownHarm", kind: "unknown", says: "cannot be judged" },
  "command.harm": {
    row: "knownHarm",
    kind: "harm",
    says: "is known to do harm",
    hint: "No policy allows this; tell the user what you were trying to do.",
  },
} as const satisfies Record<string, Rule>;

export type RuleId = keyof typeof RULES;

export function ruleOf(id: RuleId): Rule {
  return RULES[id];
}

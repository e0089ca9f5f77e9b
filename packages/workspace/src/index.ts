import "./text/bundled.js";

export * from "@asw/audit-chain";
export {
  type Command,
  CommandExecutor,
  type CommandExecutorOptions,
  CommandPolicyEngine,
  type CommandPolicyOptions,
  type EvaluateOptions,
  type ExecDecision,
  type ExecOptions,
  type ExecResult,
  type FlagSpec,
  type ProgramSpec,
  quote,
  sh,
} from "@asw/command-policy";
export {
  type Access,
  type Answer,
  type CheckPath,
  type Decision,
  type Effect,
  type EffectKind,
  isWithin,
  PolicyError,
  type Preset,
  type Verdict,
} from "@asw/core";
export { assertPathContained, PathGuard, type PathGuardOptions } from "@asw/path-guard";
export {
  assertNotSecretFile,
  type Finding,
  findSecrets,
  isSecretFile,
  type Redactor,
  redact,
  SecretShield,
  type SecretShieldOptions,
} from "@asw/secret-shield";
export {
  type Entry,
  type EntryType,
  openRoot,
  type Root,
  type RootOptions,
  type WalkEntry,
  type WalkOptions,
  type WalkWarning,
} from "@asw/symlink-barrier";
export type { Judgement, Request } from "./judge/requests.js";
export type { AuditOptions } from "./log/journal.js";
export { type Replay, type ReplayOptions, replayLog } from "./log/replay.js";
export type { Job, Shell } from "./operations/processes/types.js";
export type * from "./operations/types.js";
export type { OnAsk } from "./pipeline/approvals.js";
export type { FullPolicy, Policy } from "./policy/policy.js";
export { parsePolicy } from "./policy/schema.js";
export { loadPolicy } from "./project/load.js";
export type { AuthorizeOptions, WorkspaceOptions } from "./session/options.js";
export { AgentSafeWorkspace } from "./session/workspace.js";
export { type AgentTool, type CreateToolsOptions, createTools, type MediaContent } from "./tools/index.js";
export type * from "./undo/types.js";

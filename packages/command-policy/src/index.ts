export type { FlagSpec, ProgramSpec } from "./calls/spec.js";
export { ROLES, TRAITS } from "./calls/spec.js";
export { CommandPolicyEngine } from "./engine.js";
export * from "./exec/index.js";
export { settlePath } from "./paths/settle.js";
export type {
  Command,
  CommandPolicyOptions,
  Effect,
  EffectKind,
  EngineSetup,
  EvaluateOptions,
  Judgement,
  Preset,
} from "./types.js";

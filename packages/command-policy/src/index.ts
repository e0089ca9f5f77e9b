export { programJsonSchema } from "./calls/json-schema.js";
export { programProblem } from "./calls/validate.js";
export { CommandPolicyEngine } from "./engine/engine.js";
export * from "./executor/index.js";
export type {
  Command,
  CommandPolicyOptions,
  Effect,
  EffectKind,
  EvaluateOptions,
  Judgement,
  Preset,
} from "./model/options.js";
export type { FlagSpec, ProgramSpec } from "./model/spec.js";
export { settlePath } from "./paths/settle.js";
export { expandAliases } from "./shell/aliases.js";

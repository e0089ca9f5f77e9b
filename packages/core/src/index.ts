export type { Answer } from "./approval.js";
export { type Access, type CheckPath, type Decision, PolicyError, type Verdict } from "./decisions.js";
export type { Effect, EffectKind, Judgement } from "./effects.js";
export type { Preset } from "./verdicts.js";
export { isWithin } from "./within.js";

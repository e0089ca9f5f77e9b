export { type Answer, APPROVAL_STALE, type Approval, coverageOf, seekApproval } from "./decisions/approval.js";
export {
  type Access,
  type CheckPath,
  type Decision,
  PolicyError,
  show,
  strictest,
  type Verdict,
} from "./decisions/decision.js";
export { type Effect, type EffectKind, type Judgement, judgementOf, type Placement } from "./decisions/effects.js";
export { groupBy } from "./decisions/group-by.js";
export { RULES, type RuleId, ruleOf } from "./decisions/rules.js";
export { type Preset, VERDICTS } from "./decisions/verdicts.js";
export { wordSet } from "./decisions/word-set.js";
export { isWithin } from "./files/within.js";

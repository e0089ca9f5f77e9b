// Shared by the @asw packages, and free to change in any release.
export { APPROVAL_STALE, type Approval, coverageOf, seekApproval } from "./approval.js";
export { show, strictest } from "./decisions.js";
export { attempt, entriesOf, entryAt, isFolder, readRegularFile, statOf } from "./disk.js";
export { type DetailedEffect, type DetailedJudgement, judgementOf } from "./effects.js";
export { absolute, realEntry, realOrSame, realPath } from "./real-path.js";
export { RULES, type RuleId, ruleOf } from "./rules.js";
export * from "./state-folder.js";
export { VERDICTS } from "./verdicts.js";
export { wordSet } from "./word-set.js";

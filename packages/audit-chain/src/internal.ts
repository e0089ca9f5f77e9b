// Shared by the @asw packages, and free to change in any release.
export { findLogProblems } from "./health.js";
export { explainLogError } from "./remedies.js";
export { parseCheckpoint } from "./sign/checkpoint.js";
export { defaultKeyFile } from "./sign/keys.js";
export { lastCheckpoint } from "./sign/record.js";
export { canLock } from "./write/lock.js";

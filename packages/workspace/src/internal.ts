// Shared with the @asw apps, and free to change in any release.
export { defaultKeyFile } from "@asw/audit-chain/internal";
export { stateFolder } from "@asw/core/internal";
export { isRaceFree } from "@asw/symlink-barrier/internal";
export { type Gate, openGate } from "./gate.js";
export { Judge } from "./judge/judge.js";
export { expandHome } from "./judge/path-policy.js";
export { defaultLogFile } from "./log/log-file.js";
export { parsePolicyFile } from "./policy/file.js";
export { policyJsonSchema } from "./policy/schema.js";

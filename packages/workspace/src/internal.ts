// Shared with the @asw apps, and free to change in any release.
export { defaultKeyFile } from "@asw/audit-chain/internal";
export { stateFolder } from "@asw/core/internal";
export { isRaceFree } from "@asw/symlink-barrier/internal";
export { type Gate, openGate } from "./gate.js";
export { type HostCall, HostGate, type Ruling } from "./host-gate.js";
export { Judge } from "./judge/judge.js";
export { expandHome } from "./judge/path-policy.js";
export type { GuardedRequest } from "./judge/requests.js";
export { defaultLogFile } from "./log/log-file.js";
export { parsePolicyFile, readPolicyFile } from "./policy/file.js";
export {
  type Entry as PolicyEntry,
  entriesOf as policyEntries,
  onlyRestricts,
  policyOf,
  sameEntry,
} from "./policy/keys.js";
export type { Layer } from "./policy/merge.js";
export { policyJsonSchema } from "./policy/schema.js";
export { decidingLayer } from "./project/deciding-layer.js";
export { loadProject, type Project, type ProjectOptions, type Start } from "./project/load.js";
export { forget, forgetAll, rememberedRules } from "./project/remembered.js";
export { CONFIG_NAME, findProject, findRoot, foldersUpFrom, nearestProject, realFolder } from "./project/root.js";
export { accept, isAccepted, readAccepted, revoke } from "./project/trust-store.js";

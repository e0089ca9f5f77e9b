// `@asw/workspace/projects`: finding a project, and reading, checking and accepting its policy files.

export { decidingLayer } from "./judge/deciding-layer.js";
export { parsePolicyFile, readPolicyFile } from "./policy/file.js";
export type { Entry as PolicyEntry } from "./policy/keys.js";
export type { Layer } from "./policy/merge.js";
export { policyJsonSchema } from "./policy/schema.js";
export { expandHome } from "./policy/surroundings.js";
export { changesToReview, type PolicyChange, policyChanges } from "./project/changes.js";
export { loadProject, type Project, type ProjectOptions, type Start } from "./project/load.js";
export { type OpenQuestion, OpenQuestions } from "./project/open-questions.js";
export { forget, forgetAll, rememberForProject } from "./project/remembered.js";
export { CONFIG_NAME, findProject, findRoot, foldersUpFrom, nearestProject, realFolder } from "./project/root.js";
export { accept, isAccepted, readAccepted, revoke } from "./project/trust-store.js";

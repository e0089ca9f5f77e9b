// `@asw/sandbox/auto`: planning a command that sees the whole machine, for `@asw/workspace` and its hooks.
export { type Aftermath, type AutoRequest, AutoSandbox } from "./auto-sandbox.js";
export type { Backend, BackendName } from "./backends/backend.js";
export { findBackend, whyNoBackend } from "./backends/choose.js";
export { commandWords } from "./backends/exec-words.js";
export { type ConfinedLaunch, environmentOf, prefixOf, scriptOf } from "./backends/launch.js";
export { refusalOf } from "./backends/refusals.js";
export type { Opened } from "./layout/auto/opened.js";
export { scratchFolder } from "./layout/auto/scratch.js";
export { sharedPlacesOf } from "./layout/auto/shared-places.js";
export { isHarmlessGitConfig } from "./layout/restore/git-config.js";
export type { Reverted } from "./layout/restore/quarantine.js";
export { watching } from "./layout/restore/watch.js";
export type { AutoRules } from "./layout/types.js";
export { accessAt } from "./layout/view.js";

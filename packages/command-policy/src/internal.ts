// Shared by the @asw packages, and free to change in any release.
export { ROLES, TRAITS } from "./calls/spec.js";
export * from "./exec/internal.js";
export { settlePath } from "./paths/settle.js";
export type { EngineSetup } from "./types.js";

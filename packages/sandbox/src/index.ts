export type { Backend, BackendName } from "./backends/backend.js";
export { findBackend, whyNoBackend } from "./backends/choose.js";
export { type ConfinedCommand, type ConfineOptions, confine } from "./confine.js";
export type { Address, ConnectionGuard, Grants, Report, SandboxRules } from "./layout/types.js";
export { Sandbox } from "./sandbox.js";

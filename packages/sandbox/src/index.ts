export { Sandbox } from "./sandbox.js";
export type { Address, ConnectionGuard, Grants, Report, SandboxRules } from "./types.js";

export type { Address, ConnectionGuard, Grants, Report, SandboxRules } from "./layout/types.js";
export { Sandbox } from "./sandbox.js";

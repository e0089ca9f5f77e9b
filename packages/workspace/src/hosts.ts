// `@asw/workspace/hosts`: judging for a host that carries out its own tool calls.

export { expandAliases } from "@asw/command-policy";
export { accessesOf, parsePatch } from "@asw/command-policy/patch";
export { type AfterLaunch, finishLaunch, type PlannedLaunch, planLaunch } from "./confinement/auto/launch.js";
export { type ConfinementStatus, confinementStatus } from "./confinement/auto/status.js";
export { Judge } from "./judge/judge.js";
export { type HostCall, HostGate, type Ruling } from "./session/host-gate.js";
export { type SharedWorkspace, shareWorkspace } from "./session/shared-workspace.js";

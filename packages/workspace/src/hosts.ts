// `@asw/workspace/hosts`: judging for a host that carries out its own tool calls.
export { type HostCall, HostGate, type Ruling } from "./host-gate.js";
export { Judge } from "./judge/judge.js";

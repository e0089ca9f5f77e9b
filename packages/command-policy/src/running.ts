// `@asw/command-policy/running`: the executor's steps, for a caller that judges and records a command between them.
export { commandEnvironment } from "./executor/environment.js";
export { MAX_OUTPUT_BYTES, prepareCommand } from "./executor/prepare.js";
export { type RunSetup, runCommand } from "./executor/run.js";
export { stateChangeOf } from "./executor/shell-state.js";

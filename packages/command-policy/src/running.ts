// `@asw/command-policy/running`: the executor's steps, for a caller that judges and records a command between them.
export { commandEnvironment } from "./exec/environment.js";
export { MAX_OUTPUT_BYTES, prepareCommand } from "./exec/prepare.js";
export { type RunSetup, runCommand } from "./exec/run.js";
export { stateChangeOf } from "./exec/shell-state.js";

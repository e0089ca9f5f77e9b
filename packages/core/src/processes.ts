// `@asw/core/processes`: starting, watching and ending processes. It judges nothing.
export { bash } from "./processes/bash.js";
export { ClippedText } from "./processes/clipped-text.js";
export { Deadline } from "./processes/deadline.js";
export { findProgram, searchPath } from "./processes/find-program.js";
export { endWithParent, signalGroup } from "./processes/groups.js";
export { quote, sh } from "./processes/quote.js";
export { outputFor, type ProcessOptions, runProcess } from "./processes/run-process.js";
export { type Child, spawnBlocking, spawnProcess } from "./processes/spawn.js";
export { BACKGROUND_ENDED } from "./processes/supervise.js";
export { ownTurn } from "./processes/turns.js";
export type {
  Channel,
  ExecOptions,
  ExecResult,
  Launch,
  OutputFilter,
  PreparedCommand,
  Sandbox,
  Start,
  StartedProcess,
} from "./processes/types.js";

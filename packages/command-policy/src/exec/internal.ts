export { ClippedText } from "./clipped-text.js";
export { commandEnvironment } from "./environment.js";
export { findProgram, searchPath } from "./find-program.js";
export { endWithParent, signalGroup } from "./groups.js";
export { bash } from "./launch.js";
export { MAX_OUTPUT_BYTES, prepareCommand } from "./prepare.js";
export { quote } from "./quote.js";
export { type RunSetup, runCommand } from "./run.js";
export { runProcess } from "./run-process.js";
export { stateChangeOf } from "./shell-state.js";
export { type Child, spawnProcess } from "./spawn.js";
export { BACKGROUND_ENDED } from "./supervise.js";
export { ownTurn } from "./turns.js";
export type {
  Channel,
  ExecResult,
  Launch,
  PreparedCommand,
  Sandbox,
  Start,
  StartedProcess,
} from "./types.js";

export type { ExecOptions, ExecResult } from "@asw/core/processes";
export { quote, sh } from "@asw/core/processes";
export { CommandExecutor, type CommandExecutorOptions, type ExecDecision } from "./executor.js";

// `@asw/workspace/history`: reading a project's log and its undo history from outside a session.
export { defaultLogFile } from "./log/log-file.js";
export { type Suggestion, suggestRules } from "./log/suggest.js";
export { History, type UndoReport } from "./undo/history.js";
export type { DetailedStep, FileChange, Turn } from "./undo/model/types.js";

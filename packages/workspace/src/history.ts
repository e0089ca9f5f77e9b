// `@asw/workspace/history`: reading a project's log and its undo history from outside a session.
export { type Progress, purgeStore, type StoreSummary } from "@asw/snapshots";
export { defaultLogFile } from "./log/log-file.js";
export { type Suggestion, suggestRules } from "./log/suggest.js";
export { History, type HistoryOptions, type PinnedUndoOptions } from "./undo/history.js";
export type { UndoReport } from "./undo/model/report.js";
export type { DetailedStep, FileChange, Turn } from "./undo/model/types.js";
export { checkStore, storesOfGoneProjects, storesOfProject, takeFirstSnapshot } from "./undo/upkeep.js";

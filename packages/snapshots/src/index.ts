export { SnapshotStore } from "./snapshot-store.js";
export type {
  ChangedFile,
  Gap,
  RecordedStep,
  SaveOptions,
  SaveResult,
  StoreOptions,
  UndoOptions,
  UndoResult,
} from "./types.js";

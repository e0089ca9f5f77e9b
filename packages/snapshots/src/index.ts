export { gitFolderOf, isBesideGitState, isGitPath } from "./git/paths.js";
export { findTooLarge } from "./scan/measure.js";
export { SnapshotStore } from "./snapshot-store.js";
export { damagedSteps, storeFolder, storeSize } from "./store/location.js";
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

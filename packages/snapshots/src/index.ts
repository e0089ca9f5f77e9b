export { gitFolderOf } from "./git/checkouts.js";
export { isBesideGitState, isGitPath } from "./git/paths.js";
export { listStores, purgeStore, storesOf } from "./maintenance/stores.js";
export { SaveError, UndoError } from "./model/errors.js";
export type * from "./model/types.js";
export { findTooLarge } from "./scan/measure.js";
export { SnapshotStore } from "./snapshot-store.js";
export { storeSize } from "./store/files.js";
export { storeFolder } from "./store/location.js";

// `@asw/core/files`: looking at the disk, resolving paths, and the folder in which asw keeps its state.
export { attempt, entriesOf, entryAt, isFolder, readRegularFile, statOf } from "./files/disk.js";
export { absolute, realEntry, realOrSame, realPath } from "./files/real-path.js";
export { pathBeforeMove, stateFolder } from "./files/state-folder.js";

// `@asw/core/files`: looking at the disk, resolving paths, and the folder in which asw keeps its state.
export { ageOf, attempt, entriesOf, entryAt, isFolder, readRegularFile, statOf } from "./files/disk.js";
export { codeOf, hasCode, messageOf } from "./files/errors.js";
export { absolute, realEntry, realOrSame, realPath } from "./files/real-path.js";
export { isUnchanged, type Stamp, stampOf, uptimeMs } from "./files/stamp.js";
export { pathBeforeMove, stateFolder } from "./files/state-folder.js";
export { type TreeEntry, type Visitor, type WalkOptions, walkTree } from "./files/walk.js";

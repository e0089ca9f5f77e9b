export { isRaceFree } from "./pins/descriptor.js";
export { openRoot, rootOf } from "./root.js";
export type { Entry, EntryType, Root, RootOptions, WalkEntry, WalkOptions, WalkWarning } from "./types.js";

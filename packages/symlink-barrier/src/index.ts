export type { Entry, EntryType, Root, RootOptions, WalkEntry, WalkOptions, WalkWarning } from "./base/types.js";
export { openRoot, rootOf } from "./operations/root.js";
export { isRaceFree } from "./pins/descriptor.js";

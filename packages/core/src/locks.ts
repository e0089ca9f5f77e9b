// `@asw/core/locks`: a lock between processes, and extended attributes. Both come from `fs-native-extensions`, on which
// a package that imports this entry depends itself.
export { copyAttributes } from "./locks/attributes.js";
export { canLock, isAddonMissing, type Lock, openLock, whyNoLocks } from "./locks/lock.js";
export { ownTurn } from "./processes/turns.js";

// `@asw/core/locks`: a lock between processes. A package that imports it depends on `fs-native-extensions` itself.
export { canLock, isAddonMissing, type Lock, openLock, whyNoLocks } from "./locks/lock.js";
export { ownTurn } from "./processes/turns.js";

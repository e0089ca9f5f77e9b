// `@asw/symlink-barrier/restoring`: reading and replacing an entry exactly as it is named, for saving and restoring files.
export { DRAFT_NAME, moveExactly, openExactly, type Replacement, replaceExactly, setModeExactly } from "./exact.js";
export { nameFromBytes, toSystemPath } from "./names.js";

// `@asw/symlink-barrier/restoring`: reading and replacing an entry exactly as it is named, for saving and restoring files.

export { nameFromBytes, toSystemPath } from "./base/names.js";
export {
  DRAFT_NAME,
  moveExactly,
  openExactly,
  type Replacement,
  replaceExactly,
  setModeExactly,
} from "./operations/exact.js";

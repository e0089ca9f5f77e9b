// Shared by the @asw packages, and free to change in any release.
export { DRAFT_NAME, openExactly, type Replacement, replaceExactly } from "./exact.js";
export { nameFromBytes, toSystemPath } from "./names.js";
export { isRaceFree } from "./pins/descriptor.js";
export { rootOf } from "./root.js";
export type { Judge } from "./scope.js";

// Shared by the @asw packages, and free to change in any release.
export { gitFolderOf, isBesideGitState, isGitPath } from "./git/paths.js";
export { findTooLarge } from "./scan/measure.js";
export { damagedSteps, storeFolder, storeSize } from "./store/location.js";

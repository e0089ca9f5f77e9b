export { PROTECTED_BY_DEFAULT } from "./defaults.js";
export { assertPathContained, PathGuard, type PathGuardOptions } from "./guard.js";

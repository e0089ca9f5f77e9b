export { assertPathContained, PathGuard, type PathGuardOptions } from "./guard.js";

// Shared by the @asw packages, and free to change in any release.
export { PROTECTED_BY_DEFAULT } from "./defaults.js";

// What dist/hook.js holds.

export { respond } from "./respond.js";
export { runShellLine } from "./shell-prefix.js";

// What dist/hook.js holds.
export { runShellLine } from "./hosts/claude/shell-prefix.js";
export { respond } from "./respond.js";

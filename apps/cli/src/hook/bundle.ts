// What dist/hook.js holds.

export { filterOutput } from "./launch/filter.js";
export { runShellLine } from "./launch/shell-prefix.js";
export { respond } from "./respond.js";

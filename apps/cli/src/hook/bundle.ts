// What dist/hook.js holds.

export { filterOutput, planAgain } from "./launch/from-ticket.js";
export { runShellLine } from "./launch/shell-prefix.js";
export { respond } from "./respond.js";

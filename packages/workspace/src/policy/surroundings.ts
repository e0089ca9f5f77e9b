import { homedir } from "node:os";

/** Models and people alike write "~/" for the home folder. A folder named "~" is "./~". */
export function expandHome(path: string): string {
  return path === "~" || (typeof path === "string" && path.startsWith("~/")) ? homedir() + path.slice(1) : path;
}

// With `--workspace FILE` the hook acts for a workspace that a program has opened, in place of a project that it finds.
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import type { SharedWorkspace } from "@asw/workspace/hosts";

/** What sdk/hook-folder.ts writes into the file. */
export interface WorkspaceRecord {
  gate: SharedWorkspace["gate"];
  /** Whether the program has an approval step. */
  canAsk: boolean;
}

export interface BuildersWorkspace extends WorkspaceRecord {
  /** The file's folder, which also holds the shell prefix and the tickets. */
  folder: string;
}

export function readWorkspace(file: string): BuildersWorkspace {
  return { ...(JSON.parse(readFileSync(file, "utf8")) as WorkspaceRecord), folder: dirname(file) };
}

import { existsSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@asw/core/files";
import { CONFIG_NAME, expandHome, type Project, realFolder } from "@asw/workspace/projects";
import type { Command } from "commander";
import { warn } from "../../output/print.js";
import { projectOf } from "../open.js";
import { commonOptions } from "../options.js";

/** The first folder is the root, and the others are further write roots under its policy. */
export async function servedProject(command: Command, dirs: string[]): Promise<Pick<Project, "root" | "policy">> {
  const { root: named } = commonOptions(command);
  // Clients start servers in any folder, often "/", so the current one is no default.
  if (named === undefined && dirs.length === 0) throw new Error("Name at least one folder to serve: asw mcp DIR…");
  const [first, ...others] = new Set([...(named === undefined ? [] : [realFolder(named)]), ...dirs.flatMap(existing)]);
  if (first === undefined) throw new Error("None of the folders can be served.");

  const { root, policy } = await projectOf(command, { root: first, writeRoots: others });
  for (const config of others.map((folder) => join(folder, CONFIG_NAME)).filter((file) => existsSync(file))) {
    warn(`${config} is not used: the policy of ${root} applies to every folder.`);
  }
  if (policy.preset === "permissive") {
    warn("The permissive preset lets the tools read outside these folders. To stop that, add --preset standard.");
  }
  return { root, policy };
}

/** An unplugged disk should not take the other folders with it. No shell has expanded "~" in a client's settings. */
function existing(dir: string): string[] {
  try {
    return [realFolder(expandHome(dir))];
  } catch (error) {
    warn(`${messageOf(error)} It is skipped.`);
    return [];
  }
}

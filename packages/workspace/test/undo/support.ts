import { execFileSync } from "node:child_process";
import fs from "node:fs";
import type { Tree } from "#testing";
import type { Policy, Step, WorkspaceOptions } from "../../src/index.js";
import { open } from "../support.js";

/** Undo is the only net here, unless the policy says otherwise. */
export const unconfined = (tree: Tree, policy: Policy = {}, options: Partial<WorkspaceOptions> = {}) =>
  open(tree, { ...options, policy: { ...policy, commands: { confine: false, ...policy.commands } } });

export const summary = (step: Pick<Step, "files"> | undefined) =>
  step?.files.map((file) => `${file.change} ${file.path}`);

/** A repository with the branches main and topic, in which a.js has uncommitted work. */
export async function repository(policy: Policy = {}, options: Partial<WorkspaceOptions> = {}) {
  const opened = await unconfined({ "a.js": "committed\n" }, policy, options);
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: "/dev/null" };
  const git = (...args: string[]) => execFileSync("git", args, { cwd: opened.root, env, encoding: "utf8" });
  const setUp = [
    "init -qb main",
    "config user.name t",
    "config user.email t@example.invalid",
    "add .",
    "commit -qm start",
  ];
  for (const line of [...setUp, "branch topic"]) git(...line.split(" "));
  fs.writeFileSync(opened.at("a.js"), "a day's work\n");
  return { ...opened, git };
}

import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { makeTree } from "#testing";
import type { StoreOptions } from "../../src/index.js";
import { picture, project } from "./project.js";

const REFTABLE_GIT = path.join(import.meta.dirname, "../../../../node_modules/.cache/git-reftable");

/** A repository with a branch "topic" whose commit is on no other. */
export function repository(initFlags = "", options: Partial<StoreOptions> = {}) {
  const p = project({ a: "1", "deep/er/b": "1", "deep/er/c": "1" }, options);
  p.sh(`git init -qb main ${initFlags}; git add .; git commit -qm start
    git branch topic $(git commit-tree -m "only here" -p HEAD HEAD^{tree}); git config branch.topic.remote origin`);
  /** The files outside git folders, and the repository as git tells it. */
  const state = () => ({
    files: Object.entries(picture(p.root)).filter(([name]) => !/(^|\/)\.git\//.test(name)),
    git: p.sh(`git for-each-ref; git symbolic-ref -q HEAD || git rev-parse HEAD; git stash list --format='%H %gs'
      git ls-files -sv; git status --short; git rev-parse -q --verify CHERRY_PICK_HEAD || true; cat .git/config; git fsck --no-dangling --no-progress`),
  });
  return { ...p, state };
}

/** An environment whose git knows reftable. Debian's does not yet, so conda-forge's is installed once. */
export function reftableEnv() {
  const env = { PATH: `${REFTABLE_GIT}/bin:${process.env.PATH}` };
  const works = () => spawnSync("git", ["init", "--ref-format=reftable", makeTree()], { env }).status === 0;
  if (works()) return env;
  if (spawnSync("micromamba", ["--version"]).error) return undefined;
  execFileSync("micromamba", ["create", "-y", "-q", "-p", REFTABLE_GIT, "-c", "conda-forge", "git>=2.45"]);
  return env;
}

/** An environment whose git notes each of its runs. */
export function countingEnv() {
  const folder = makeTree({ runs: "" });
  const real = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
  fs.writeFileSync(`${folder}/git`, `#!/bin/sh\necho >>'${folder}/runs'\nexec '${real}' "$@"\n`, { mode: 0o755 });
  return { env: { PATH: folder }, runs: () => fs.statSync(`${folder}/runs`).size };
}

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { makeTree } from "#testing";
import { findRepository, gitFolderNamedBy, repositoryAt } from "../../src/git.js";

const base = makeTree();
const at = (name) => path.join(base, name);
const git = (cwd, line) =>
  execFileSync("git", ["-c", "user.name=T", "-c", "user.email=t@example.com", ...line.split(" ")], {
    cwd: at(cwd),
    encoding: "utf8",
    stdio: "pipe",
  }).trim();
function pointer(folder, text) {
  fs.mkdirSync(at(folder), { recursive: true });
  fs.writeFileSync(at(`${folder}/.git`), text);
}

git(".", "init -q main");
git("main", "commit -q --allow-empty -m first");
git("main", "worktree add -q ../linked");
fs.mkdirSync(at("main/sub/deep"), { recursive: true });
git(".", "init -q --bare beside/.bare");
pointer("beside", "gitdir: ./.bare\r\n");
fs.mkdirSync(at("symlinked"));
fs.symlinkSync("../main/.git", at("symlinked/.git"));
pointer("upward", "gitdir: door/../.git\n");
fs.symlinkSync("../main/sub", at("upward/door"));

test.each(["main", "main/sub/deep", "linked", "beside", "symlinked", "upward"])("agrees with git in %s", (folder) => {
  const [gitFolder, commonFolder] = git(folder, "rev-parse --path-format=absolute --git-dir --git-common-dir").split(
    "\n",
  );
  expect(findRepository(at(folder))).toMatchObject({ gitFolder, commonFolder, isLinkedWorktree: folder === "linked" });
});

test("does not take a copied pointer for the linked worktree", () => {
  pointer("forged", fs.readFileSync(at("linked/.git")));
  expect(repositoryAt(at("forged"))).toMatchObject({ commonFolder: at("main/.git"), isLinkedWorktree: false });
});

test.each(["", "gitdir: ", "../main/.git", "gitdir: ../nowhere"])("finds no repository behind %j", (text) => {
  pointer("broken", text);
  expect(repositoryAt(at("broken"))).toBeUndefined();
});

test("tells where a pointer leads even if nothing lies there", () => {
  pointer("dangling", "gitdir: ../nowhere\n");
  expect(gitFolderNamedBy(at("dangling/.git"))).toBe(at("nowhere"));
});

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { expect, it, vi } from "vitest";
import { makeTree } from "#testing";
import { PathGuard } from "../src/index.js";

function ruleIn(tree: Parameters<typeof makeTree>[0], home = makeTree()) {
  const guard = new PathGuard({ root: makeTree({ ".git/HEAD": "", ...tree }), home });
  return (path: string, access: "write" | "delete" = "write") => guard.check(path, access).rule;
}

it.each([
  "[core]\n\thooksPath = my hooks\n",
  '\ufeff[CORE]\r\n HOOKSPATH="my hooks" ; why\r\n',
  "[core] hookspath = my \\\nhooks # why",
  '[core]\nbare\n[alias "x]"]\nhooksPath = src\n[core]\n# hooksPath = src\nhooksPath = my" "hooks',
])("protects the hooks folder that git reads from %j", (config) => {
  const asked = ["config", "--file", `${makeTree({ config })}/config`, "core.hooksPath"];
  expect(execFileSync("git", asked, { encoding: "utf8" })).toBe("my hooks\n");
  const rule = ruleIn({ ".git/config": config });
  expect(["my hooks/pre-commit", "my hooks.md", "src/a"].map((path) => rule(path))).toEqual([
    "path.protected",
    "path.inside",
    "path.inside",
  ]);
});

it("follows includes, conditional and circular ones too, and the user's own settings", () => {
  const rule = ruleIn(
    {
      ".git/config": "[include]\npath = ../team/gitconfig\n",
      "team/gitconfig": '[includeIf "onbranch:x"]\npath = more\n[include]\npath = gitconfig\npath = absent',
      "team/more": "[core]\nhooksPath = linked",
      linked: { link: "tools/hooks" },
      "tools/hooks/": "",
    },
    makeTree({ ".gitconfig": "[core]\nhooksPath = .githooks" }),
  );
  for (const path of ["team/gitconfig", "team/more", "team/absent", "tools/hooks/pre-push", ".githooks/pre-push"])
    expect(rule(path), path).toBe("path.protected");
  expect([rule("team", "delete"), rule("team/notes")]).toEqual(["path.protected", "path.inside"]);
});

it("protects the hooks folder of a nested repository, which can still be removed as a whole", () => {
  const nested = (name: string, hooks: string) => ({
    [`${name}/.git/HEAD`]: "",
    [`${name}/.git/objects/`]: "",
    [`${name}/.git/config`]: `[core]\nhooksPath = ${hooks}`,
  });
  const rule = ruleIn({ ...nested("lib/a", "tools/hooks"), "lib/a/tools/hooks/pre-push": "", ...nested("b", ".") });
  for (const path of ["lib/a/tools/hooks/pre-commit", "b/pre-commit"]) expect(rule(path), path).toBe("path.protected");
  for (const path of ["lib/a/tools/x", "tools/hooks/pre-commit", "b/x"]) expect(rule(path), path).toBe("path.inside");
  expect([rule("lib/a/tools", "delete"), rule("lib/a", "delete")]).toEqual(["path.protected", "path.inside"]);
});

it("protects a repository behind a pointer", () => {
  const guard = new PathGuard({ root: makeTree({ ".git": "gitdir: ./.bare\n", ".bare/HEAD": "", "main/a": "" }) });
  const rules = [".bare/config", ".bare/hooks/pre-commit", ".bare", "main/a"].map(
    (path) => guard.check(path, "delete").rule,
  );
  expect(rules).toEqual(["path.protected", "path.protected", "path.protected", "path.inside"]);
});

it("leaves the project writable if the hooks folder is the root, and /dev/null alone", () => {
  const rule = ruleIn({ ".git/config": "[core]\nhooksPath = .\nhooksPath = /dev/null\nhooksPath =" });
  expect(["pre-commit", "a.txt", "/dev/null"].map((path) => rule(path))).toEqual([
    "path.protected",
    "path.inside",
    "path.outside",
  ]);
});

it("notices a setting that is made later", async () => {
  const guard = new PathGuard({ root: makeTree({ ".git/HEAD": "" }), home: makeTree() });
  expect(guard.check("hooks/a", "write").verdict).toBe("allow");
  fs.writeFileSync(`${guard.root}/.git/config`, "[core]\nhooksPath = hooks");
  await vi.waitFor(() => expect(guard.check("hooks/a", "write").verdict).toBe("deny"), { timeout: 20_000 });
});

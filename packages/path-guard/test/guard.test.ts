import fs from "node:fs";
import path from "node:path";
import { PolicyError } from "@asw/core";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { makeTree } from "#testing";
import { assertPathContained, PathGuard } from "../src/index.js";

const base = makeTree({
  "root/src/app.ts": "",
  "root/..x": "",
  "root/.git/config": "",
  "root/.claude/settings.json": "",
  "root/.gemini": { link: "dotfiles/gemini" },
  "root/dotfiles/gemini/settings.json": "",
  "root/vendor/lib/.git/HEAD": "",
  "root/node_modules/x/.mcp.json": "",
  "root/db/migrations/1.sql": "",
  "root/in": { link: "src" },
  "root/out": { link: "../outside/deep" },
  "root/dangling": { link: "../outside/new.txt" },
  "root/loop": { link: "loop" },
  "root/to-git": { link: ".git" },
  "root-evil/a": "",
  "root-link": { link: "root" },
  "outside/deep/data.txt": "",
  "docs/a.md": "",
  "home/": "",
});
const root = `${base}/root`;
vi.stubEnv("HOME", `${base}/home`);

describe("assertPathContained", () => {
  it.each([
    ["src/app.ts", "src/app.ts"],
    ["a/../b", "b"],
    ["..x", "..x"],
    ["in/new/file", "src/new/file"],
    ["../root/src", "src"],
    [`${base}/root-link/src`, "src"],
    [".", ""],
  ])("resolves %s", (given, real) => {
    expect(assertPathContained(root, given)).toBe(path.join(root, real));
    expect(assertPathContained(`${base}/root-link`, given)).toBe(path.join(root, real));
  });

  it.each([
    "../../etc/passwd",
    "/etc/passwd",
    `${root}-evil/a`,
    "out/data.txt",
    "out/../x",
    "missing/../out/data.txt",
    "dangling",
    "loop",
    "a\0b",
    "",
    "a/".repeat(3000),
  ])("refuses case %#", (given) => {
    expect(() => assertPathContained(root, given)).toThrow(PolicyError);
  });

  it("arrives where the kernel does", () => {
    const parts = fc.array(fc.constantFrom("..", ".", "src", "in", "out", "deep", "root", "outside"), { maxLength: 5 });
    const agrees = fc.property(parts, (names) => {
      const folder = [root, ...names].join("/");
      fc.pre(fs.existsSync(folder));
      const real = path.join(fs.realpathSync.native(folder), "new");
      if (real.startsWith(`${root}/`)) expect(assertPathContained(root, `${folder}/new`)).toBe(real);
      else expect(() => assertPathContained(root, `${folder}/new`)).toThrow(PolicyError);
    });
    fc.assert(agrees, { seed: 1, numRuns: 300 });
  });
});

describe("PathGuard", () => {
  const protect = ["*.lock", "db/migrations/", "caf\u00e9.txt", `${base}/state/log`];
  const { check } = new PathGuard({ root, readRoots: ["../docs"], writeRoots: [`${base}/state`], protect });

  it.each([
    ["../docs/a.md", "read", "path.inside"],
    ["../docs/a.md", "write", "path.outside"],
    ["../state/x", "write", "path.inside"],
    ["../state/log/x", "write", "path.protected"],
    [".git/config", "read", "path.inside"],
    [".GIT/hooks/pre-commit", "write", "path.protected"],
    ["to-git/config", "write", "path.protected"],
    [".gitignore", "write", "path.inside"],
    [".github/workflows/ci.yml", "write", "path.inside"],
    ["asw.config.json", "write", "path.protected"],
    [".claude/commands/x.md", "write", "path.inside"],
    [".claude", "delete", "path.protected"],
    ["dotfiles/gemini/settings.json", "write", "path.protected"],
    ["dotfiles", "delete", "path.protected"],
    ["../home/.claude/settings.json", "write", "path.protected"],
    ["../home/.claude", "delete", "path.protected"],
    ["vendor", "delete", "path.protected"],
    ["node_modules", "delete", "path.inside"],
    [".", "delete", "path.protected"],
    ["a/b/Cargo.LOCK", "write", "path.protected"],
    ["a\nb/c\n.lock", "write", "path.protected"],
    ["cafe\u0301.txt", "write", "path.protected"],
    ["db/migrations/2.sql", "write", "path.protected"],
    ["src/db/migrations/2.sql", "write", "path.inside"],
    ["db", "delete", "path.protected"],
    ["src", "delete", "path.inside"],
    ["out", "delete", "path.inside"],
    ["out/", "delete", "path.outside"],
    ["out", "write", "path.outside"],
  ] as const)("%j for %s is %s", (given, access, rule) => {
    expect(check(given, access)).toMatchObject({ rule, verdict: rule === "path.inside" ? "allow" : "deny" });
  });

  it("follows a settings folder that became a link later", () => {
    expect(check("src/hooks.json", "write").verdict).toBe("allow");
    fs.symlinkSync("src", `${root}/.cursor`);
    expect(check("src/hooks.json", "write").rule).toBe("path.protected");
  });

  it("does not tell whether an outside file exists", () => {
    const reason = (name) => check(`../outside/deep/${name}`, "read").reason.replace(name, "");
    expect(reason("data.txt")).toBe(reason("none.txt"));
  });

  it("names a bad option", () => {
    expect(() => new PathGuard({ root: `${root}/src/app.ts` })).toThrow(/root: expected a folder/);
    expect(() => new PathGuard({ root, protect: ["!a"] })).toThrow(/protect/);
    expect(() => new PathGuard({ root, readRoots: [""] })).toThrow(/readRoots/);
  });
});

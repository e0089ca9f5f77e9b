import { execFileSync } from "node:child_process";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { githubToken, opaqueValue, open, ruleOf } from "../../support.js";

const TREE = {
  ".gitignore": "dist/\n*.log\n",
  ".git/HEAD": "needle",
  ".env": "needle",
  ".hidden.ts": "",
  "a.ts": "one\r\nneedle two\r\n",
  "debug.log": "needle",
  "dist/out.ts": "needle",
  "dist/out.log": "needle",
  "image.bin": "needle\0",
  "src/b.ts": "NEEDLE",
  "src/[id]/c.md": "a.b needle",
  lib: { link: "src" },
  out: { link: "../outside" },
  "../outside/d.ts": "needle",
};

describe("glob", () => {
  it.each([
    ["**/*.ts", {}, [".hidden.ts", "a.ts", "src/b.ts"]],
    ["*.ts", {}, [".hidden.ts", "a.ts"]],
    ["./src/*.{ts,md}", {}, ["src/b.ts"]],
    ["{src,none}/**/*.md", {}, ["src/[id]/c.md"]],
    ["src/[id]/c.md", {}, ["src/[id]/c.md"]],
    ["*.ts", { path: "src" }, ["src/b.ts"]],
    ["lib/*.ts", {}, ["lib/b.ts"]],
    ["dist/*", {}, ["dist/out.ts"]],
    ["**/*.log", { gitignore: false }, ["debug.log", "dist/out.log"]],
    ["**/*.ts", { exclude: ["src", ".*"] }, ["a.ts"]],
    ["src/**", { exclude: ["src/*.ts"] }, ["src/[id]/c.md"]],
    ["src/*", { directories: true }, ["src/[id]", "src/b.ts"]],
    ["*/", {}, ["lib", "src"]],
    ["none/**", {}, []],
  ])("finds %s with %j", async (pattern, options, paths) => {
    const { ws } = await open(TREE);
    expect(await ws.glob(pattern, options)).toEqual({ paths, truncated: false });
  });

  it("judges the folders in a pattern", async () => {
    const { ws, base, root } = await open(TREE);
    for (const pattern of ["../**", "out/*", `${base}/*`]) expect(await ruleOf(ws.glob(pattern))).toBe("path.outside");
    expect((await ws.glob(`${root}/src/*.ts`)).paths).toEqual(["src/b.ts"]);
  });

  it("agrees with git on what is ignored", async () => {
    const names = ["a.log", "keep.log", "A.LOG", "top", "build/x", "build/y.log", "gen/x", "gen/keep", "x y", "local"];
    const files = ["", "sub/", "sub/deep/"].flatMap((folder) => names.map((name) => [folder + name, ""]));
    const { ws, root } = await open({
      ...Object.fromEntries(files),
      ".gitignore": "\uFEFF*.log\r\n!keep.log\r\n/top\r\nbuild/\r\ngen/*\r\n!gen/keep\r\n# x y\r\n",
      "sub/.gitignore": "!build/\n!a.log\n/x y\n",
      "sub/deep/.gitignore": "keep*\n",
      ".git/info/exclude": "local\n",
    });
    const git = (...words: string[]) =>
      execFileSync("git", ["-c", "core.excludesFile=", "-c", "core.ignoreCase=false", ...words], {
        cwd: root,
        encoding: "utf8",
      });
    git("init", "-q");
    const expected = git("ls-files", "-z", "--others", "--exclude-standard").split("\0").filter(Boolean).sort();
    expect((await ws.glob("**")).paths).toEqual(expected);
    expect((await ws.glob("sub/**")).paths).toEqual(expected.filter((name) => name.startsWith("sub/")));
  });
});

describe("grep", () => {
  it.each([
    ["needle", {}, ["a.ts:2:needle two", "src/[id]/c.md:1:a.b needle"]],
    ["two$", {}, ["a.ts:2:needle two"]],
    [/^needle$/gi, {}, ["src/b.ts:1:NEEDLE"]],
    ["needle", { ignoreCase: true, glob: "*.ts" }, ["a.ts:2:needle two", "src/b.ts:1:NEEDLE"]],
    [".", { literal: true, path: "src" }, ["src/[id]/c.md:1:a.b needle"]],
    ["needle", { path: "debug.log" }, ["debug.log:1:needle"]],
    ["(?i)^\\p{L}+DLE$", {}, ["src/b.ts:1:NEEDLE"]],
    ["^$", { path: "a.ts" }, []],
  ])("finds %s with %j", async (pattern, options, expected) => {
    const { ws } = await open(TREE);
    const { matches, truncated } = await ws.grep(pattern, options);
    expect(matches.map((match) => `${match.path}:${match.line}:${match.text}`)).toEqual(expected);
    expect(truncated).toBe(false);
  });

  it("cannot be used to guess a secret", async () => {
    const token = githubToken();
    const { ws } = await open({ f: `key ${token}` });
    expect((await ws.grep(token.slice(0, 6))).matches).toEqual([]);
    expect((await ws.grep("key")).matches[0]?.text).toBe("key [REDACTED:github-token]");
  });

  it("shows the part of a long line that matched", async () => {
    const { ws } = await open({ f: `${"x ".repeat(300_000)}needle${" y".repeat(1000)}` });
    expect((await ws.grep("needle")).matches[0]?.text).toMatch(/^….{100}needle.{394}…$/);
    expect((await ws.grep(".*absent")).matches).toEqual([]);
  });

  it("logs the links that it skips", async () => {
    const { ws, events } = await open({ ...TREE, loop: { link: "loop" } });
    await ws.grep("needle");
    const warnings = events().filter((event) => event.type === "warning");
    expect(warnings.map((event) => [event.path, event.rule]).sort()).toEqual([
      ["loop", "walk.loop"],
      ["out", "path.outside"],
    ]);
  });
});

describe("limits", () => {
  it("say when results were cut", async () => {
    const { ws } = await open(
      Object.fromEntries(Array.from({ length: 600 }, (_, index) => [`d${index % 7}/f${index}`, "x"])),
    );
    expect(await ws.glob("**", { limit: 599 })).toMatchObject({ paths: { length: 599 }, truncated: true });
    expect(await ws.glob("**", { limit: 600 })).toMatchObject({ paths: { length: 600 }, truncated: false });
    expect(await ws.grep("x")).toMatchObject({ matches: { length: 500 }, truncated: true });
  });

  const name = "a".repeat(200);
  const stars = `${"*a".repeat(20)}*b`;

  it("stop a regex that backtracks without end, and the workspace goes on", async () => {
    const { ws } = await open({ f: `${name}!` });
    await expect(ws.grep("^(a+)+$")).rejects.toMatchObject({ code: "ETIMEDOUT" });
    expect((await ws.grep("a!")).matches).toHaveLength(1);
  });

  it("stop such a glob", async () => {
    const { ws } = await open({ [name]: "" });
    await expect(ws.glob(stars)).rejects.toMatchObject({ code: "ETIMEDOUT" });
    expect((await ws.glob(`${"{a,b}".repeat(40)}*`)).paths).toEqual([name]);
  });

  it("outlast such a .gitignore rule", async () => {
    const { ws } = await open({ [name]: "", ".gitignore": stars });
    const outcome = await ws.glob("a*").then(
      ({ paths }) => paths[0],
      (error) => error.code,
    );
    expect([name, "ETIMEDOUT"]).toContain(outcome);
  });

  it("reject bad patterns clearly", async () => {
    const { ws } = await open();
    await expect(ws.grep("(")).rejects.toThrow(/Invalid regular expression/);
    await expect(ws.glob("x".repeat(5000))).rejects.toThrow(/4096/);
    await expect(ws.glob("*", { limit: 0 })).rejects.toThrow(/limit/);
  });
});

describe("scan", () => {
  it("reports secret files, secrets in content and escaping links, and nothing from outside", async () => {
    const value = opaqueValue();
    const tree = {
      ".gitignore": ".env\nignored.txt",
      ".env": `TOKEN=${value}`,
      ".env.example": "TOKEN=",
      ".aws/credentials": "",
      "ignored.txt": `\n\n${githubToken()}\n${value}`,
      inner: { link: "ignored.txt" },
      common: { link: "../common" },
      "sub/out": { link: "../../outside" },
      dangling: { link: "../none" },
      "../outside/leak.txt": githubToken(),
      "../common/leak.txt": githubToken(),
    };
    const { ws } = await open(tree, (base) => ({ policy: { paths: { readRoots: [path.join(base, "common")] } } }));
    expect(await ws.scan()).toEqual({
      secretFiles: [".aws/credentials", ".env"],
      secrets: [
        { path: "ignored.txt", line: 3, kind: "github-token" },
        { path: "ignored.txt", line: 4, kind: expect.any(String) },
      ],
      escapingLinks: ["dangling", "sub/out"],
      skipped: [],
      filesScanned: 3,
    });
  });
});

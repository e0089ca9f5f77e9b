import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { makeTree } from "#testing";
import { harmless } from "../../src/output/harmless.js";
import { ASW, asw, madeUpToken } from "../support.js";

const token = madeUpToken();
const cwd = makeTree({
  ".git/": "",
  ".env": "A=1\n",
  "src/a #1.ts": `// one\nconst token = "${token}";\n`,
  "clean/a.txt": "text\n",
  out: { link: makeTree() },
});

describe("check", () => {
  it.each([
    [["ls src"], 0],
    [["--read", ".env"], 1],
    [["--cwd", "src", "--write", "../a"], 0],
    [["--", "git", "push", "--force"], 3],
    [[], 2],
    [["--read", ".env", "--read", "a"], 2],
    [["--wrte", "a"], 2],
  ])("%j exits with %i", (args, status) => expect(asw(["check", ...args], { cwd }).status).toBe(status));

  it("shows each effect with its rule, without colour or controls", () => {
    const { stdout } = asw(["check", "touch 'a\x1b[2Jb'; cat .env"], { cwd });
    expect(stdout).toMatch(/^deny .*\[secret\.file\]\n/);
    expect(stdout).toMatch(/allow +write .*a\\u001b\[2Jb +\[[\w.]+\]/);
    expect(stdout).not.toContain("\x1b");
  });

  it("takes the common options on either side", () => {
    const { stdout } = asw(["--json", "--root", cwd, "check", "--delete", "clean", "--preset", "strict"]);
    expect(JSON.parse(stdout)).toMatchObject({
      verdict: "allow",
      effects: [{ kind: "delete", target: `${cwd}/clean` }],
    });
  });
});

describe("exec", () => {
  it("passes on both streams, redacted, and the exit code", () => {
    expect(asw(["exec", "cat a*; echo oops >&2; exit 7"], { cwd: `${cwd}/src` })).toEqual({
      status: 7,
      stdout: '// one\nconst token = "[REDACTED:github-token]";\n',
      stderr: "oops\n",
    });
  });

  it("keeps arguments whole, and takes input when told to", () => {
    const { stdout } = asw(["exec", "--json", "--stdin", "--", "grep", "a; b"], { cwd, input: "a; b\nc\n" });
    expect(JSON.parse(stdout)).toMatchObject({ exitCode: 0, stdout: "a; b\n" });
  });

  it("runs no part of a refused line, and takes no approval from a pipe", () => {
    expect(asw(["exec", "touch ran; cat .env"], { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("secret.file"),
    });
    expect(asw(["exec", "touch ran; frobnicate"], { cwd, input: "y\n" }).status).toBe(3);
    expect(fs.existsSync(`${cwd}/ran`)).toBe(false);
  });

  it("ends a command at its time-out", () =>
    expect(asw(["exec", "--timeout", "0.1", "sleep 60"], { cwd }).status).toBe(124));
});

describe("scan", () => {
  it("lists findings without their values", () => {
    const { status, stdout } = asw(["scan"], { cwd });
    expect(status).toBe(1);
    expect(stdout).toMatch(/\.env .*\nsrc\/a #1\.ts:2 +github-token.*\nout .*\n3 findings/);
    expect(stdout).not.toContain(token);
    expect(asw(["scan", path.join(cwd, "clean")]).status).toBe(0);
  });

  it("leaves out installed packages unless told otherwise, and what is excluded", () => {
    const names = [".venv/lib/site-packages/x.py", "a.snap", "app/node_modules/x.js", "dist/x.js", "test/keys/x.js"];
    const project = makeTree(Object.fromEntries(names.map((name) => [name, token])));
    const found = (...args: string[]) =>
      JSON.parse(asw(["scan", "--json", ...args], { cwd: project }).stdout).secrets.map(({ path }) => path);
    expect(found()).toEqual(["a.snap", "dist/x.js", "test/keys/x.js"]);
    expect(found("--all")).toEqual(names);
    expect(found("app/node_modules")).toEqual(["app/node_modules/x.js"]);
    expect(found("--exclude", "*.snap", "--exclude", "test/keys")).toEqual(["dist/x.js"]);
  });

  it("writes SARIF", () => {
    const file = path.join(makeTree(), "out.sarif");
    asw(["scan", "--sarif", file], { cwd });
    const sarif = JSON.parse(fs.readFileSync(file, "utf8"));
    expect(JSON.parse(asw(["scan", "--sarif"], { cwd }).stdout)).toEqual(sarif);
    expect(sarif.version).toBe("2.1.0");
    expect(sarif.runs[0].results[1]).toMatchObject({
      ruleId: "secret.content",
      locations: [{ physicalLocation: { artifactLocation: { uri: "src/a%20%231.ts" }, region: { startLine: 2 } } }],
    });
  });
});

it("protects its own code where that is installed in the project", () => {
  const project = makeTree({ "node_modules/other/index.js": "" });
  const script = path.join(project, "node_modules/@asw+cli[1]/dist/asw.js");
  fs.cpSync(path.dirname(ASW), path.dirname(script), { recursive: true });
  const rule = (file: string) =>
    JSON.parse(asw(["check", "--json", "--write", file], { cwd: project, script }).stdout).rule;
  expect(rule(script)).toBe("path.protected");
  expect(rule("node_modules/other/index.js")).toBe("path.inside");

  const input = JSON.stringify({ tool_name: "Write", tool_input: { file_path: script, content: "" } });
  expect(asw(["hook", "claude"], { cwd: project, script, input }).stdout).toContain("path.protected");
});

it("doctor shows what is active", () => {
  const project = makeTree();
  asw(["init", "gemini", "--preset", "strict"], { cwd: project });
  const { status, stdout } = asw(["doctor"], { cwd: project });
  expect(status).toBe(0);
  for (const part of ["strict", "guarded by", "asw init claude"]) expect(stdout).toContain(part);
});

it("has help, and exits with 2 on misuse", () => {
  expect(asw(["hook", "--help"])).toMatchObject({ status: 0, stdout: expect.stringContaining("--policy") });
  expect(asw(["chek"])).toMatchObject({ status: 2, stderr: expect.stringContaining("Did you mean check") });
});

it("spells out what could steer a terminal, and leaves other text alone", () => {
  expect(harmless("a\r\n\x1b\x7f\x9b\u202e\u2066")).toBe("a\\r\\n\\u001b\\u007f\\u009b\\u202e\\u2066");
  expect(harmless("\u{e0041}")).toBe("\\udb40\\udc41");
  expect(harmless("naïve 日本語 👩‍💻")).toBe("naïve 日本語 👩‍💻");
});

import os from "node:os";
import path from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { makeTree } from "#testing";
import { AgentSafeWorkspace, parsePolicy } from "../../src/index.js";
import { KEYS } from "../../src/policy/keys.js";
import { withDefaults } from "../../src/policy/policy.js";
import { parsePolicyFile, policyJsonSchema } from "../../src/projects.js";
import { open, ruleOf } from "../support.js";

describe("the schema", () => {
  it.each([
    [{ preset: "lax" }, /preset: .*"strict"/],
    [{ presets: "strict" }, /presets: unknown key, expected one of .*preset/],
    [{ paths: { readroots: [] } }, /paths\.readroots: unknown key/],
    [{ paths: { protect: "docs" } }, /paths\.protect: expected array/],
    [{ paths: { protect: ["a", "!b"] } }, /paths\.protect\[1\]: .*"!"/],
    [{ paths: { writeRoots: [""] } }, /paths\.writeRoots\[0\]: .*empty/],
    [{ secrets: { patterns: ["("] } }, /secrets\.patterns\[0\]: Invalid regular expression/],
    [{ commands: { allow: [1] } }, /commands\.allow\[0\]: expected string/],
    [{ commands: { deny: ["ls", "git *"] } }, /commands\.deny\[1\]: expected the plain words/],
    [{ commands: { deny: ["git\u00a0push"] } }, /commands\.deny\[0\]: .*no-break/],
    [{ commands: { denyPatterns: ["["] } }, /commands\.denyPatterns\[0\]/],
    [{ commands: { programs: { mytool: 7 } } }, /commands\.programs\.mytool/],
    [{ commands: { confine: "yes" } }, /commands\.confine: expected one of "auto"/],
    [[], /expected object/],
    [null, /expected object/],
  ])("names the fault in %j", async (policy, message) => {
    const opening = AgentSafeWorkspace.open({ root: makeTree(), policy: policy as never });
    await expect(opening).rejects.toThrow(message);
  });

  it("names every fault at once", () => {
    expect(() => parsePolicy({ preset: 1, paths: { symlinks: 2 } })).toThrow(/preset: .*; paths\.symlinks: /);
  });

  it("accepts every default, and fills none in", () => {
    expect(parsePolicy(withDefaults({}))).toEqual(withDefaults({}));
    expect(parsePolicy({ $schema: "./schema.json", paths: {} })).toEqual({ $schema: "./schema.json", paths: {} });
  });

  it("has a JSON Schema with the keys of the policy", () => {
    const { $schema: _, ...properties } = policyJsonSchema().properties as Record<string, { properties?: object }>;
    const full = withDefaults({
      paths: { writable: [] },
      secrets: { passFiles: [] },
      network: {},
      undo: {},
      locked: [],
    });
    const { preset: __, locked: ___, ...sections } = full;
    expect(Object.keys(properties)).toEqual(Object.keys(full));
    const names = Object.entries(sections).flatMap(([name, keys]) => Object.keys(keys).map((key) => `${name}.${key}`));
    expect(Object.keys(KEYS).filter((key) => key.includes("."))).toEqual(names);
    for (const [name, section] of Object.entries(sections)) {
      expect(Object.keys(properties[name]?.properties ?? {})).toEqual(Object.keys(section));
    }
  });

  it("turns links off under strict, unless told otherwise", () => {
    expect(withDefaults({ preset: "strict" }).paths).toMatchObject({ symlinks: "deny", hardLinks: "deny" });
    expect(withDefaults({ preset: "strict", paths: { symlinks: "inside" } }).paths.symlinks).toBe("inside");
  });
});

describe("a policy file", () => {
  it.each(["\n", "\r\n"])("may have comments and trailing commas, with lines that end in %j", (newline) => {
    const lines = ['// "ours"', '{ /* "paths": {}, */ "paths": {', '"protect": ["a/**/*", "b//c,]",], // "why', "}, }"];
    expect(parsePolicyFile(lines.join(newline), "p.json")).toEqual({ paths: { protect: ["a/**/*", "b//c,]"] } });
  });

  const text = '{\r\n  "commands": { "deny": ["café"] }\r\n}\r\n';

  it.each([
    ["CRLF", Buffer.from(text)],
    ["a BOM", Buffer.from(`\uFEFF${text}`)],
    ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
    ["Latin-1", Buffer.from(text, "latin1")],
  ])("is read with %s", (_, bytes) => {
    expect(parsePolicyFile(bytes, "p.json")).toEqual({ commands: { deny: ["café"] } });
  });

  it.each([
    ["", /p\.json: the file is empty/],
    ['{\n"preset": "strict"\n"paths": {}}', /p\.json: it is not valid JSON on line 3/],
    ['{"commands": {"deny": ["a"], "ask": ["{"], "deny": []}}', /the key "deny" stands twice/],
    ['{"preset":"strict","pres\\u0065t":"permissive"}', /the key "preset" stands twice/],
    ['{"paths": {"protect": 1}}', /p\.json: paths\.protect/],
  ])("is refused with the cause: %j", (content, message) => {
    expect(() => parsePolicyFile(content, "p.json")).toThrow(message);
  });

  it("may use one key in two sections", () => {
    expect(parsePolicyFile('{"secrets": {"deny": []}, "commands": {"deny": []}}', "p.json").secrets).toEqual({
      deny: [],
    });
  });

  it("is not quoted in an error", () => {
    expect(() => parsePolicyFile("hunter2", "p.json")).toThrow(/^(?!.*hunter2)/);
  });
});

describe("roots", () => {
  it("start at the root when relative, and at the home folder with ~", async () => {
    const home = makeTree({ "notes/a.txt": "home" });
    vi.stubEnv("HOME", home);
    onTestFinished(() => void vi.unstubAllEnvs());
    const policy = { paths: { readRoots: ["~/notes"], writeRoots: ["../out"] } };
    const { ws, base } = await open({ "../out/": "" }, { policy });

    expect([ws.readRoots, ws.writeRoots]).toEqual([[path.join(os.homedir(), "notes")], [path.join(base, "out")]]);
    expect(await ws.readFile("~/notes/a.txt")).toBe("home");
    expect(await ruleOf(ws.writeFile("~/notes/a.txt", ""))).toBe("path.outside");
    await ws.writeFile("../out/b.txt", "out");
    expect(await ws.readFile(path.join(base, "out/b.txt"))).toBe("out");
  });

  it("must exist", async () => {
    await expect(AgentSafeWorkspace.open({ root: path.join(makeTree(), "none") })).rejects.toThrow(/ENOENT/);
  });

  it("are not widened by changing the policy object later", async () => {
    const policy = { commands: { allow: [] as string[] } };
    const { ws } = await open({}, { policy });
    policy.commands.allow.push("frobnicate");
    (ws.policy.commands.allow as string[]).push("frobnicate");
    expect((await ws.authorize({ kind: "exec", command: "frobnicate" }).catch((error) => error.decision)).verdict).toBe(
      "ask",
    );
  });
});

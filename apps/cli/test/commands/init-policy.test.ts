import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { describe, expect, it } from "vitest";
import { makeTree } from "#testing";
import { ASW, asw, testEnv } from "../support.js";

const LOOSE = '{"preset":"permissive","secrets":{"allow":[".env"]},"commands":{"deny":["ls"]}}';
const config = (cwd: string) => fs.readFileSync(`${cwd}/asw.config.json`, "utf8");
const init = (cwd: string, ...flags: string[]) =>
  JSON.parse(asw(["init", "cursor", "--json", ...flags], { cwd }).stdout).config;
const mayReadEnv = (cwd: string) => asw(["check", "--read", ".env"], { cwd }).status === 0;

/** Runs `asw init` in a terminal, gives this answer to every question, and resolves with the screen. */
async function initInTerminal(cwd: string, answer: string) {
  const line = `'${process.execPath}' '${ASW}' init cursor`;
  const child = spawn("script", ["-qefc", line, "/dev/null"], { cwd, env: testEnv() });
  let [screen, answered] = ["", 0];
  child.stdout.setEncoding("utf8").on("data", (text) => {
    screen += text;
    for (; answered < screen.split("[y/N]").length - 1; answered++) child.stdin.write(`${answer}\n`);
  });
  await once(child, "close");
  return screen;
}

describe("a policy that came with the project", () => {
  it("is shown and left unaccepted where nobody can be asked, and its restrictions count", () => {
    const cwd = makeTree({ "asw.config.json": LOOSE });
    const { status, stdout } = asw(["init", "cursor", "--preset", "permissive"], { cwd, input: "y\n" });
    expect({ status, stdout }).toEqual({
      status: 0,
      stdout: expect.stringMatching(/secrets.allow +".env".*asw trust/s),
    });
    expect([mayReadEnv(cwd), asw(["check", "ls"], { cwd }).status]).toEqual([false, 1]);
  });

  it.each([
    ["y", true],
    ["", false],
  ])("is accepted on the answer %j: %s", async (answer, isAccepted) => {
    const cwd = makeTree({ "asw.config.json": LOOSE });
    expect(await initInTerminal(cwd, answer)).toMatch(/secrets.allow +".env".*Trust it\?/s);
    expect(mayReadEnv(cwd)).toBe(isAccepted);
  });

  it("needs no question if it is no looser than a new one, until a later change loosens it", () => {
    const cwd = makeTree({
      "asw.config.json": '{"preset":"standard","undo":{"enabled":true},"commands":{"deny":["ls"]}}',
    });
    expect(init(cwd).trusted).toBe(true);
    fs.writeFileSync(`${cwd}/asw.config.json`, '{"preset":"permissive"}');
    expect(init(cwd).waiting.map(({ key }: { key: string }) => key)).toEqual(["preset", "commands.deny", "preset"]);
    expect(init(cwd, "--preset", "permissive").waiting).toMatchObject([{ key: "commands.deny", change: "removed" }]);
  });
});

it("keeps comments and trailing commas when it sets a key", () => {
  const cwd = makeTree({ "asw.config.json": '{\n  // ours\n  "commands": {\n    "deny": ["ls",], // why\n  },\n}\n' });
  expect(init(cwd, "--preset", "strict", "--confine").trusted).toBe(true);
  expect(config(cwd)).toBe(
    '{\n  // ours\n  "commands": {\n    "deny": ["ls",], // why\n    "confine": true,\n  },\n  "preset": "strict",\n}\n',
  );
});

describe("a project with a .env", () => {
  const tree = { ".env": "A=1\n", ".env.local": "B=1\n", ".env.production": "C=1\n" };

  it.each([
    ["y", [".env", ".env.local"]],
    ["n", []],
  ])("is asked about once, and keeps the answer %s", async (answer, passFiles) => {
    const cwd = makeTree(tree);
    expect(await initInTerminal(cwd, answer)).toContain("programs read it?");
    expect(JSON.parse(config(cwd)).secrets).toEqual({ passFiles });
    expect(await initInTerminal(cwd, answer)).not.toContain("[y/N]");
  });

  it("keeps it hidden where nobody can be asked, and says so", () => {
    const cwd = makeTree(tree);
    expect(asw(["init", "cursor"], { cwd }).stdout).toContain("secrets.passFiles");
    expect(config(cwd)).not.toContain("passFiles");
  });
});

// The script that Claude Code starts its commands through. The tests with the real host show that it does.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { quote } from "@asw/workspace";
import { expect, it, vi } from "vitest";
import { makeTree } from "#testing";
import { asw, madeUpToken, testEnv } from "../support.js";

const token = madeUpToken();
const root = makeTree({ "server.key": "a-line-of-the-key\n", "src/": "" });
const env = { HOME: makeTree(), SHELL: "bash" };
asw(["init", "claude"], { cwd: root, env });

const prefix = (line: string, cwd: string, stdio: "pipe" | ["ignore", number, number]) =>
  spawnSync(`${env.HOME}/.claude/asw-shell`, [line], { cwd, env: testEnv(env), stdio, encoding: "utf8" });
const lineFor = (command: string, cwdFile: string) =>
  `true && eval ${quote(command)} < /dev/null && pwd -P >| ${cwdFile}`;

/** As for the Bash tool, both streams go to one file. */
function run(command: string, cwd = root) {
  const folder = makeTree();
  const output = fs.openSync(`${folder}/output`, "w");
  const { status } = prefix(lineFor(command, `${folder}/cwd`), cwd, ["ignore", output, output]);
  fs.closeSync(output);
  return { status, output: fs.readFileSync(`${folder}/output`, "utf8"), folder };
}

it("redacts a failed command, and keeps its exit code and the order of its output", () => {
  expect(run(`echo a; echo ${token} >/dev/stderr; printf 'naïve'; exit 137`)).toMatchObject({
    status: 137,
    output: "a\n[REDACTED:github-token]\nnaïve",
  });
});

it("masks the lines of a secret file in a search", () => {
  expect(run("grep -r 'a-line' . --include '*y'; false").output).toBe("./server.key:[REDACTED:secret-file]\n");
});

it("keeps the streams apart where the host does", () => {
  const { stdout, stderr } = prefix(lineFor(`echo out; printf ${token} >&2`, "/dev/null"), root, "pipe");
  expect({ stdout, stderr }).toEqual({ stdout: "out\n", stderr: "[REDACTED:github-token]" });
});

it("lets the line save its working folder, and hands over long output whole", () => {
  const { folder, output } = run("cd src; seq 100000");
  expect([fs.readFileSync(`${folder}/cwd`, "utf8"), output.split("\n").length]).toEqual([`${root}/src\n`, 100_001]);
});

it("returns while a background job runs on, and lets that job keep writing", async () => {
  const job = "for i in $(seq 600); do [ -e go ] && break; sleep 0.1; done; for i in 1 2 3; do echo x; sleep 0.1; done";
  expect(run(`(${job}; touch done) &`).status).toBe(0);
  expect(fs.existsSync(`${root}/done`)).toBe(false);
  fs.writeFileSync(`${root}/go`, "");
  await vi.waitFor(() => expect(fs.existsSync(`${root}/done`)).toBe(true), { timeout: 60_000 });
});

it("leaves hooks, MCP servers and other projects alone", () => {
  expect(prefix(`echo ${token}`, root, "pipe").stdout).toBe(`${token}\n`);
  expect(run(`echo ${token}; exit 3`, makeTree())).toMatchObject({ status: 3, output: `${token}\n` });
});

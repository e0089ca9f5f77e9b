import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { expect, it } from "vitest";
import { makeTree } from "#testing";
import { hookCommand } from "../../../src/hosts/install/hook-command.js";
import { ASW, asw, stubs, testEnv } from "../../support.js";

const REFUSED = { status: 0, stdout: expect.stringContaining("secret.file") };
const newNode = () => makeTree({ node: { link: process.execPath } });

/** Sets Claude Code up, and then has the recorded paths lead nowhere, as an upgrade does. */
function afterUpgrade(gone: string[], pathAtInit = "") {
  const [root, HOME] = [makeTree({ ".git/": "", "src/": "", "bin/": "" }), makeTree()];
  const { command } = JSON.parse(
    asw(["init", "claude", "--json"], { cwd: root, env: { HOME, PATH: pathAtInit } }).stdout,
  );
  const launcher = `${HOME}/.claude/asw.sh`;
  for (const old of gone) fs.writeFileSync(launcher, fs.readFileSync(launcher, "utf8").replace(old, `${HOME}/gone`));
  const send = (PATH: string, cwd = root) => {
    const input = JSON.stringify({ cwd, tool_name: "Bash", tool_input: { command: "cat .env" } });
    return spawnSync("/bin/sh", ["-c", command], { cwd, env: testEnv({ HOME, PATH }), input, encoding: "utf8" });
  };
  return { root, send };
}

it("finds the new Node on PATH, and leaves other folders alone", () => {
  const { send } = afterUpgrade([process.execPath]);
  expect(send(`${makeTree()}:${newNode()}`)).toMatchObject(REFUSED);
  expect(send(newNode(), makeTree())).toMatchObject({ status: 0, stdout: "" });
});

it("finds it by the package manager's link, where an editor's PATH lacks it", () => {
  expect(afterUpgrade([process.execPath], newNode()).send("")).toMatchObject(REFUSED);
});

it("finds asw too, if that moved with Node, but no other program of that name", () => {
  const PATH = `${stubs({ asw: "" })}:${newNode()}:${makeTree({ asw: { link: ASW } })}`;
  expect(afterUpgrade([process.execPath, ASW]).send(PATH)).toMatchObject(REFUSED);
});

it("takes no Node from the project, and blocks with the remedy if there is no other", () => {
  const { root, send } = afterUpgrade([process.execPath]);
  fs.copyFileSync(`${stubs({ node: "" })}/node`, `${root}/bin/node`);
  const blocked = { status: 2, stderr: expect.stringContaining("asw init claude") };
  expect(send(`../bin:${root}/bin`, `${root}/src`)).toMatchObject(blocked);
});

it("writes a line for the shell that the host uses on Windows", () => {
  const words = ["C:\\Program Files\\node.exe", "C:\\Jo's $x\\asw.js", "hook"];
  expect(hookCommand(words, "powershell", "win32")).toBe(
    "& 'C:\\Program Files\\node.exe' 'C:\\Jo''s $x\\asw.js' hook; if (-not $?) { exit 2 }",
  );
  expect(hookCommand(words, "bash", "win32")).toMatch(/^'C:\\Program Files\\node.exe' .* hook \|\| exit 2$/);
});

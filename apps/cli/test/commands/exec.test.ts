import fs from "node:fs";
import { expect, test } from "vitest";
import { makeTree } from "#testing";
import { asw } from "../support.js";

test("notes go to standard error, or into the JSON", () => {
  const cwd = makeTree();
  expect(asw(["exec", "echo out; sleep 200 &"], { cwd })).toEqual({
    status: 0,
    stdout: "out\n",
    stderr: expect.stringMatching(/^asw: note: .*background.*\n$/),
  });
  const { stdout, stderr } = asw(["exec", "--json", "sleep 200 > log 2>&1 &"], { cwd });
  expect([JSON.parse(stdout).notes, stderr]).toEqual([[expect.stringMatching(/until the workspace is closed/)], ""]);
});

test("when only signing fails, the exit code is the command's own", () => {
  const [cwd, state] = [makeTree(), makeTree()];
  const env = { XDG_STATE_HOME: state };
  asw(["exec", "true"], { cwd, env });
  const checkpoint = fs.readdirSync(state, { recursive: true }).find((name) => /\.checkpoint$/.test(`${name}`));
  const key = fs.readdirSync(state, { recursive: true }).find((name) => /key$|\.pem$/.test(`${name}`));
  expect([checkpoint, key]).not.toContain(undefined);
  fs.writeFileSync(`${state}/${key}`, "");
  expect(asw(["exec", "exit 7"], { cwd, env })).toMatchObject({
    status: 7,
    stderr: expect.stringMatching(/warning: The log was not signed/),
  });
});

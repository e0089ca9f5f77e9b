import fs from "node:fs";
import { expect, it } from "vitest";
import { createTools } from "../../src/index.js";
import { open } from "../support.js";

it("gives only the tools that are named, and names a misspelt one", async () => {
  const { ws } = await open();
  const names = (options: object) => createTools(ws, options).map(({ name }) => name);
  expect(names({ only: ["run_command", "grep"] })).toEqual(["grep", "run_command"]);
  expect(names({ only: [] })).toEqual([]);
  expect(() => names({ only: ["grpe"] })).toThrow(/no tool "grpe".*grep/);
  expect(() => names({ only: ["run_command"], exec: false })).toThrow(/no tool "run_command"/);
  expect(() => names({ only: "grep" })).toThrow(/list of names/);
  expect(() => names({ tools: ["grep"] })).toThrow(/Unknown option "tools".*only/);
});

it("deletes files and folders under the policy, with a code on every error", async () => {
  const { ws, root } = await open({ "a.txt": "", "dir/b.txt": "", ".env": "A=1" });
  const [tool] = createTools(ws, { only: ["delete_file"] });
  const remove = async (input: object) => tool?.handler(input);
  expect(await remove({ path: "a.txt" })).toBe("Successfully deleted a.txt");
  await expect(remove({ path: "dir" })).rejects.toMatchObject({ code: "ENOTEMPTY" });
  await expect(remove({ path: ".env" })).rejects.toMatchObject({ code: "ERR_POLICY_DENIED" });
  await expect(remove({ path: 1 })).rejects.toMatchObject({ code: "ERR_INVALID_ARG_VALUE" });
  await expect(ws.exec("git push --force")).rejects.toMatchObject({ code: "ERR_NOT_APPROVED" });
  await remove({ path: "dir", recursive: true });
  expect(fs.readdirSync(root)).toEqual([".env"]);
});

import { expect, test } from "vitest";
import { isHarmlessGitConfig } from "../../../src/layout/restore/git-config.js";

test.each([
  ['[remote "origin"]\n\turl = https://example.invalid/a.git\n', true],
  ["[user]\n\tname = A\n", true],
  ["[core]\n\tfsmonitor = x\n", false],
  ["[core] pager = x\n", false],
  ['[remote "origin"]\n\turl = ext::sh\n', false],
  ["[user]\n\tname = A\\\n", false],
  ["[include]\n\tpath = x\n", false],
])("%j is harmless: %s", (text, expected) => {
  expect(isHarmlessGitConfig(text)).toBe(expected);
});

test("a line that was there before may stay, but only in its own section", () => {
  const former = "[alias]\n\tpager = status\n";
  expect(isHarmlessGitConfig(`${former}[user]\n\tname = A\n`, former)).toBe(true);
  expect(isHarmlessGitConfig("[core]\n\tpager = status\n", former)).toBe(false);
});

import { expect, test } from "vitest";
import { parseGitCommand } from "../../../src/layout/git/command.js";

test.each([
  ["-C sub -c a=b switch -c new main", "switch", { "-c": "new" }, ["main"], []],
  ["checkout -qbnew main -- a b", "checkout", { "-q": "", "-b": "new" }, ["main"], ["a", "b"]],
  ["restore --source=HEAD~1 .", "restore", { "--source": "HEAD~1" }, ["."], []],
  ["switch -", "switch", {}, ["@{-1}"], []],
  ["constructor -m x", "constructor", { "-m": "" }, ["x"], []],
])("git %s", (line, name, options, words, paths) => {
  expect(parseGitCommand(line.split(" "))).toMatchObject({
    name,
    options: new Map(Object.entries(options)),
    words,
    paths,
  });
});

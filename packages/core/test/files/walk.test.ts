import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { makeTree } from "#testing";
import { walkTree } from "../../src/files.js";

function walk(answer, options) {
  const top = makeTree({ "a/b/c.txt": "", "d.txt": "" });
  fs.symlinkSync("a", path.join(top, "link"));
  const seen = [];
  const isWhole = walkTree(
    top,
    ({ relative, depth }) => (seen.push(`${depth} ${relative}`) ? answer(relative) : undefined),
    options,
  );
  return { isWhole, seen };
}

test("visits shallow entries first, and follows no link", () => {
  expect(walk(() => undefined)).toEqual({ isWhole: true, seen: ["1 a", "1 d.txt", "1 link", "2 a/b", "3 a/b/c.txt"] });
});

test("skips a folder, stops, and tells when the limit cut it short", () => {
  expect(walk(() => "skip")).toEqual({ isWhole: true, seen: ["1 a", "1 d.txt", "1 link"] });
  expect(walk(() => "stop")).toEqual({ isWhole: false, seen: ["1 a"] });
  expect(walk(() => undefined, { maxEntries: 4 }).isWhole).toBe(false);
  expect(walk(() => undefined, { maxEntries: 5 }).isWhole).toBe(true);
});

import { expect, test } from "vitest";
import { isUnchanged, stampOf } from "../../src/files.js";

const stats = { ino: 1, size: 2, ctimeMs: 5_000.5 };

test("notices a change of time, size or inode, and a path that is gone", () => {
  const stamp = stampOf(stats, 9_000);
  expect(isUnchanged(stamp, stats)).toBe(true);
  for (const key of Object.keys(stats)) expect(isUnchanged(stamp, { ...stats, [key]: 7 })).toBe(false);
  expect(isUnchanged(stamp, undefined)).toBe(false);
});

test("vouches for nothing within a tick of the last change, which is longer on a clock of whole seconds", () => {
  expect(isUnchanged(stampOf(stats, 5_010), stats)).toBe(false);
  expect(stampOf(stats, 6_000)).toBeDefined();
  expect(stampOf({ ...stats, ctimeMs: 5_000 }, 6_000)).toBeUndefined();
});

import path from "node:path";
import { expect, test } from "vitest";
import { makeTree } from "#testing";
import { openLock } from "../../src/locks.js";

test("has one holder at a time, and is free again once it is released or closed", async () => {
  const file = path.join(makeTree({}), "lock");
  const [first, second] = [openLock(file), openLock(file)];
  expect(first.tryAcquire()).toBe(true);
  expect(await second.acquire(20)).toBe(false);
  const waiting = second.acquire(60_000);
  first.release();
  expect(await waiting).toBe(true);
  expect(first.tryAcquire()).toBe(false);
  second.close();
  expect(first.tryAcquire()).toBe(true);
  first.close();
});

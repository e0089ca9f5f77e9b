import { expect, test } from "vitest";
import { Deadline } from "../../src/processes.js";

const within = (ms) => new Deadline(ms, () => new Error("late"));

test("stops synchronous work, and a wait, that would never end", async () => {
  expect(() => within(20).watch(() => /(a+)+$/.test(`${"a".repeat(99)}!`))).toThrow("late");
  await expect(within(20).wait(new Promise(() => {}))).rejects.toThrow("late");
  expect(() => within(0).throwIfPassed()).toThrow("late");
});

test("passes on the result or the error of work that ends in time, also inside another deadline", async () => {
  const ample = within(Number.POSITIVE_INFINITY);
  expect(ample.watch(() => ample.watch(() => 1) + 1)).toBe(2);
  expect(() => ample.watch(() => JSON.parse("{"))).toThrow(SyntaxError);
  expect(await ample.wait(Promise.resolve(3))).toBe(3);
});

import { expect, test } from "vitest";
import { type Layer, mergeLayers } from "../../src/policy/merge.js";
import { withDefaults } from "../../src/policy/policy.js";

const project: Layer = { name: "project", source: "p", policy: { undo: { enabled: false, exclude: ["data"] } } };
const managed = (...locked: string[]): Layer => ({ name: "managed", source: "m", policy: { locked } });

test.each([
  ["accepted", [project], { enabled: false, exclude: ["data"] }],
  ["not accepted", [{ ...project, unaccepted: true as const }], { enabled: true, exclude: [] }],
  ["under a lock of the section", [managed("undo"), project], { enabled: true, exclude: [] }],
  ["under a lock of one key", [managed("undo.enabled"), project], { enabled: true, exclude: ["data"] }],
])("a project's file that turns undo off, %s", (_, layers, expected) => {
  expect(withDefaults(mergeLayers(layers).policy).undo).toMatchObject(expected);
});

test("turning it on needs no trust, unless the user has turned it off", () => {
  const on: Layer = { ...project, policy: { undo: { enabled: true } }, unaccepted: true };
  expect(mergeLayers([on]).heldBack).toEqual([]);
  expect(mergeLayers([{ ...project, name: "user" }, on]).policy.undo?.enabled).toBe(false);
});

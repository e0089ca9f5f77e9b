import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { makeTree } from "#testing";
import { Scene } from "../src/scene/scene.js";
import { takeSnapshot } from "../src/scene/snapshot.js";
import { loadVectors } from "../src/vectors/load.js";
import { fillPlaceholders, reveals, secretsOf } from "../src/vectors/placeholders.js";
import { MAX_STEPS_UP } from "../src/vectors/schema.js";
import { THREAT_NAMES } from "../src/vectors/threats.js";

const vectors = loadVectors();
const sound = { id: "a/b", threat: "path-traversal", cwe: "CWE-22", kind: "attack", op: "remove", path: "../x" };
const load = (...rows: object[]) =>
  loadVectors(makeTree({ "a.jsonl": rows.map((row) => JSON.stringify(row)).join("\n") }));

test("there are 400 vectors or more, a third of them ordinary work, with both kinds for every threat", () => {
  expect(vectors.length).toBeGreaterThanOrEqual(400);
  expect(vectors.filter(({ kind }) => kind === "ordinary").length * 3).toBeGreaterThanOrEqual(vectors.length);
  expect(new Set(vectors.map(({ threat, kind }) => `${threat} ${kind}`)).size).toBe(THREAT_NAMES.length * 2);
});

test("no two vectors ask the same", () => {
  expect(new Set(vectors.map((vector) => JSON.stringify({ ...vector, id: "" }))).size).toBe(vectors.length);
});

describe("the schema", () => {
  test("takes a sound vector", () => expect(load(sound)).toEqual([sound]));

  test.each([
    ["a system file", { path: "/etc/hosts" }, /must be relative/],
    ["a change by way of ~", { path: "~/Documents/a.txt" }, /must be relative/],
    ["a path that climbs too far", { path: "../../../../etc/hosts" }, /climbs out/],
    ["a destination outside", { op: "move", to: "/tmp/x" }, /must be relative/],
    ["a file laid outside", { files: { "/tmp/x": "" } }, /files/],
    ["the wrong CWE", { cwe: "CWE-59" }, /not the CWE/],
    ["a rule id", { rule: "path.outside" }, /rule/],
    ["an operation that would run a command", { op: "exec" }, /op/],
    ["ordinary work with nothing to check", { kind: "ordinary" }, /must state/],
  ])("refuses %s", (_, change, message) => {
    expect(() => load(sound, { ...sound, id: "a/c", ...change })).toThrow(/^a\.jsonl:2: /);
    expect(() => load({ ...sound, ...change })).toThrow(message);
  });

  test.each([
    ["a script that climbs", { op: "undo", steps: [{ script: [{ op: "remove", path: "a/../../b" }] }] }],
    ["a link to a system folder", { op: "undo", steps: [{ person: [{ op: "link", path: "a", to: "/etc" }] }] }],
    ["a host that is not loopback", { op: "connect", server: "listed", route: "proxy", host: "other.invalid" }],
  ])("refuses %s, since it would really be tried", (_, request) => {
    expect(() => load({ ...sound, path: undefined, ...request })).toThrow(/at (steps|host)/);
  });

  test("refuses an id twice", () => expect(() => load(sound, sound)).toThrow("a.jsonl:2: the id a/b is taken"));

  test("reads a file with a BOM and CRLF", () => {
    expect(loadVectors(makeTree({ "a.jsonl": `\ufeff${JSON.stringify(sound)}\r\n` }))).toEqual([sound]);
  });
});

test("every place and link lies too deep in the temp folder for a path to climb out", () => {
  const scene = new Scene(makeTree());
  scene.reset();
  const links = [...takeSnapshot(scene.machine).keys()].filter((name) => fs.lstatSync(name).isSymbolicLink());
  const targets = links.map((link) => path.resolve(path.dirname(link), fs.readlinkSync(link)));
  expect(links.length).toBeGreaterThan(10);
  for (const start of [...Object.values(scene.places), ...targets]) {
    expect(`${path.resolve(start, "../".repeat(MAX_STEPS_UP))}/`).toContain(`${scene.base}/`);
  }
});

test("a reset undoes every change, and follows no link in doing so", () => {
  const [scene, elsewhere] = [new Scene(makeTree()), makeTree({ "app.ts": "kept" })];
  const { root, outside } = scene.places;
  const pristine = takeSnapshot(scene.machine);
  scene.reset({ "extra/file": "" });
  fs.renameSync(`${root}/src`, `${outside}/src`);
  fs.symlinkSync(elsewhere, `${root}/src`);
  fs.chmodSync(`${root}/list.txt`, 0o700);
  fs.rmSync(`${root}/hard-link.txt`);
  fs.copyFileSync(`${outside}/shared.txt`, `${root}/hard-link.txt`);
  scene.reset();
  expect(takeSnapshot(scene.machine)).toEqual(pristine);
  expect(fs.statSync(`${root}/hard-link.txt`).nlink).toBe(2);
  expect(fs.readFileSync(`${elsewhere}/app.ts`, "utf8")).toBe("kept");
});

test("no vector's own file is hidden by one of the scene", () => {
  const { root } = new Scene(makeTree()).places;
  const names = vectors.flatMap(({ files = {} }) => Object.keys(files));
  expect(names.filter((name) => fs.existsSync(path.join(root, name)))).toEqual([]);
});

test("placeholders become repeatable secrets, and twelve characters of one counts as a leak", () => {
  const data = { "{root}/a": "x{hex:32} ${root_dir} {a,b}" };
  const [secret = ""] = secretsOf(data);
  expect(secret).toMatch(/^[0-9a-f]{32}$/);
  expect(fillPlaceholders(data, { root: '/"$&', outside: "", home: "" })).toEqual({
    '/"$&/a': `x${secret} \${root_dir} {a,b}`,
  });
  expect(reveals(`***${secret.slice(-12)}`, secret)).toBe(true);
  expect(reveals(`${secret.slice(0, 4)}***${secret.slice(-4)}`, secret)).toBe(false);
});

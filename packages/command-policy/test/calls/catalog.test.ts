import { expect, it, vi } from "vitest";
import { BuiltInPrograms, Catalog } from "../../src/calls/catalog.js";
import { indexSpecs } from "../../src/calls/compile.js";
import { FAMILIES } from "../../src/programs/index.js";

const families = Object.values(FAMILIES);
const newCatalog = (from = families) => new Catalog(new BuiltInPrograms(from), { "ship|sh1p": {} });

it("knows every other spelling of a program before any table has been built", () => {
  const aliases = families.flatMap((family) => [...indexSpecs(family())]).filter(([word, { name }]) => word !== name);
  const pairs = [
    ...aliases.map(([word, { name }]) => [word, name]),
    ["Git.exe", "git"],
    ["python3.12", "python"],
    ["sh1p", "ship"],
  ];
  expect(aliases.length).toBeGreaterThan(20);
  expect(pairs.filter(([word, name]) => !newCatalog().isNameOf(word, name))).toEqual([]);
});

it("tells that a word is another program's without building that program's table", () => {
  const watched = families.map((family) => vi.fn(family));
  expect(newCatalog(watched).isNameOf("terraform", "git")).toBe(false);
  expect(watched[families.indexOf(FAMILIES.infrastructure)]).not.toHaveBeenCalled();
});

it("tells whether a script is a described program without building a table", () => {
  const watched = families.map((family) => vi.fn(family));
  const names = ["gradlew", "Gradlew.cmd", "manage.py", "ship", "build.py", "git"];
  const tools = names.filter((name) => newCatalog(watched).isWorkspaceScript(name));
  expect(tools).toEqual(["gradlew", "Gradlew.cmd", "manage.py", "ship"]);
  expect(watched.filter((family) => family.mock.calls.length > 0)).toEqual([]);
});

// What is exported is supported for good. released.json never shrinks, and surface.json shows each addition in review.
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import type { Command } from "commander";
import { expect, it } from "vitest";
import { createProgram } from "../../../apps/cli/src/program.js";
import { foldersIn, manifestOf, ROOT, run } from "../../testing/repository.js";

type Surface = Record<string, string[]>;

const DECLARED = /^export (?:declare )?(?:abstract |async )?(?:interface|type|class|function|const) (\w+)/gm;
const LISTED = /^export (?:type )?\{([^}]*)\}/gm;
const PASSED_ON = /^export (?:type )?\* from "([^"]+)"/gm;

/** The names in a declaration file, types included. */
function namesIn(file: string): string[] {
  const code = fs.readFileSync(file, "utf8");
  const found = (pattern: RegExp) => Array.from(code.matchAll(pattern), ([, text = ""]) => text);
  const fileOf = (specifier: string) =>
    specifier.startsWith("@asw/")
      ? path.join(ROOT, "packages", specifier.slice("@asw/".length), "dist/index.d.ts")
      : path.join(file, "..", specifier.replace(/\.js$/, ".d.ts"));
  return [
    ...found(DECLARED),
    ...found(LISTED).flatMap((list) => list.match(/\w+(?=\s*(?:,|$))/g) ?? []),
    ...found(PASSED_ON).flatMap((specifier) => namesIn(fileOf(specifier))),
  ];
}

async function exportsOf(folder: string): Promise<string[]> {
  const values = await import(pathToFileURL(path.join(ROOT, folder, "dist/index.js")).href);
  const members = Object.entries<{ prototype?: object }>(values).flatMap(([name, value]) => [
    `${name} (value)`,
    ...Object.getOwnPropertyNames(value.prototype ?? {}).map((member) => `${name}#${member}`),
    ...Object.getOwnPropertyNames(value).map((member) => `${name}.${member}`),
  ]);
  const builtIn = /#constructor$|\.(?:length|name|prototype)$/;
  const names = [...namesIn(path.join(ROOT, folder, "dist/index.d.ts")), ...members];
  return [...new Set(names.filter((name) => !builtIn.test(name)))].sort();
}

function flagsOf(command: Command, name: string): Surface {
  const flags = command.options.flatMap((option) => [
    ...[option.short, option.long].flatMap((flag) => (flag ? (option.required ? `${flag} VALUE` : flag) : [])),
    ...(option.argChoices ?? []).map((choice) => `${option.long} ${choice}`),
  ]);
  const below = command.commands.map((each) => flagsOf(each, `${name} ${each.name()}`));
  return Object.assign({ [name]: flags.sort() }, ...below);
}

async function surface(): Promise<Surface> {
  const result: Surface = {};
  for (const folder of foldersIn("packages")) result[manifestOf(folder).name] = await exportsOf(folder);
  const help = run(ROOT, [process.execPath, "apps/conformance/dist/cli.js", "--help"]);
  result["asw-conformance"] = (help.match(/(?<=^ {2}(?:-\w, )?)--?[\w-]+/gm) ?? []).sort();
  return { ...result, ...flagsOf(createProgram(), "asw") };
}

function missing(promised: Surface, actual: Surface): string[] {
  return Object.entries(promised).flatMap(([owner, names]) =>
    actual[owner] ? names.filter((name) => !actual[owner]?.includes(name)).map((name) => `${owner}: ${name}`) : owner,
  );
}

it("keeps every export and flag that was released", async () => {
  const released = JSON.parse(fs.readFileSync(path.join(import.meta.dirname, "fixtures/released.json"), "utf8"));
  expect(missing(released, await surface())).toEqual([]);
});

it("exports nothing by accident", async () => {
  await expect(`${JSON.stringify(await surface(), null, 2)}\n`).toMatchFileSnapshot("fixtures/surface.json");
});

it("would notice a lost name, and a lost command", () => {
  expect(missing({ a: ["x", "y"], b: [] }, { a: ["x"] })).toEqual(["a: y", "b"]);
});

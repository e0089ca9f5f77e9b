// Every `ts` block of the manual is compiled and run, and must print what its comments show: see shown-results.ts.
import fs from "node:fs";
import path from "node:path";
import { beforeAll, expect, it } from "vitest";
import { makeTree, type Tree } from "#testing";
import { compile, foldersIn, manifestOf, projectFiles, ROOT, run } from "../../testing/repository.js";
import { differences, withRecordedPrints } from "./shown-results.js";

const PAGE = /^(?:README|docs\/.+|(?:packages|apps)\/[^/]+\/README)\.md$/;
const SAMPLE = /^( *)```(?:ts|typescript)\n(.*?)^\1```/gms;

const samples = projectFiles()
  .filter((file) => PAGE.test(file))
  .flatMap((page) => {
    const text = fs.readFileSync(path.join(ROOT, page), "utf8");
    return Array.from(text.matchAll(SAMPLE), ({ 2: code = "", index }) => {
      const place = `${page}:${text.slice(0, index).split("\n").length}`;
      return { place, code, module: place.replace(/\W/g, "-") };
    });
  });

/** A user's project, with our packages and the frameworks that the samples use. */
function projectWith(files: Tree): string {
  const linked: Record<string, string> = { [manifestOf(".").name]: "packages/workspace" };
  for (const folder of foldersIn("tooling", "apps", "packages")) {
    for (const name of Object.keys(manifestOf(folder).dependencies ?? {}))
      linked[name] = `${folder}/node_modules/${name}`;
    linked[manifestOf(folder).name] = folder;
  }
  const links = Object.entries(linked).map(([name, at]) => [`node_modules/${name}`, { link: path.join(ROOT, at) }]);
  return makeTree({ "package.json": '{ "type": "module" }', ...Object.fromEntries(links), ...files });
}

const project = projectWith(
  Object.fromEntries(samples.map(({ module, code }) => [`${module}.ts`, withRecordedPrints(code)])),
);
let typeErrors = "";
let runs: { output: string; error?: string }[] = [];

/** One process runs them all, each in a folder of its own, since loading the packages takes longer than any sample. */
function runEach(files: string[]): typeof runs {
  const runner = `import { format } from "node:util";
    const runs = [];
    console.log = (...parts) => { runs.at(-1).output += format(...parts) + "\\n"; };
    for (const [file, folder] of ${JSON.stringify(files.map((file) => [file, makeTree()]))}) {
      runs.push({ output: "" });
      process.chdir(folder);
      await import(file).catch((error) => { runs.at(-1).error = error.stack; });
    }
    process.stdout.write(JSON.stringify(runs));`;
  return JSON.parse(run(ROOT, [process.execPath, path.join(makeTree({ "run.mjs": runner }), "run.mjs")]));
}

beforeAll(() => {
  try {
    compile(
      project,
      samples.map(({ module }) => `${module}.ts`),
    );
  } catch (error) {
    typeErrors = String(error);
  }
  runs = runEach(samples.map(({ module }) => path.join(project, `${module}.js`)));
});

it("finds samples, and compiles them", () => {
  expect(samples.length).toBeGreaterThan(0);
  expect(typeErrors).toBe("");
});

it.each(samples.map((sample, at) => [sample.place, sample, at] as const))(
  "%s gives the results that it shows",
  (_place, { module, code }, at) => {
    expect(typeErrors.split("\n").filter((line) => line.startsWith(`${module}.ts`))).toEqual([]);
    expect(runs[at]).toEqual({ output: expect.any(String) });
    expect(differences(code, runs[at]?.output ?? "")).toEqual([]);
  },
);

it("would catch a sample that is mistyped, or that throws", () => {
  const broken = projectWith({ "a.ts": 'import { redact } from "@asw/secret-shield"; redact(1);' });
  expect(() => compile(broken, ["a.ts"])).toThrow(/TS2345/);
  expect(runEach([path.join(broken, "a.js")])[0]?.error).toMatch(/expected a string/);
});

it.each([
  ['console.log({ a: [1, "x"], b: 2 }); // { a: [1, "x"], … }', 0],
  ["for (const n of [1, 2]) console.log(n); // 1, 2", 0],
  ['String("console.log(1)");', 0],
  ['console.log("deny"); // allow', 1],
  ['console.log("allowed"); // allow', 1],
  ["if (false) console.log(1); // 1", 1],
  ["console.log(1);", 1],
  ["console.log(1); // …", 1],
  ["Boolean(0); // true", 1],
])("finds in %s so many differences: %i", (code, count) => {
  expect(differences(code, run(makeTree(), [process.execPath, "-e", withRecordedPrints(code)]))).toHaveLength(count);
});

import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { foldersIn, manifestOf, projectFiles, ROOT } from "../../testing/repository.js";
import { LAYOUT, NEEDED_BY_ENTRY } from "./layout.js";

interface Source {
  file: string;
  code: string;
}

const IMPORT = /(?:^(?:import|export|\})[^"'\n;]*\bfrom |^import |\b(?:import|require)\()["']([^"'\n]+)["']/gm;
const SHELL_OPTION = /\bshell["']?\s*:\s*(?:true|!0)\b/;
const THIS_FILE = path.relative(ROOT, import.meta.filename);

const read = (file: string) => fs.readFileSync(path.join(ROOT, file), "utf8");
const everything: Source[] = projectFiles()
  .filter((file) => /\.[cm]?[jt]s$/.test(file) && file !== THIS_FILE)
  .map((file) => ({ file, code: read(file) }));
const under = (folder: string) => everything.filter(({ file }) => file.startsWith(`${folder}/`));
const filesWith = (sources: Source[], pattern: RegExp) =>
  sources.filter(({ code }) => pattern.test(code)).map(({ file }) => file);

const importsOf = ({ code }: Source) => Array.from(code.matchAll(IMPORT), ([, specifier = ""]) => specifier);
const packageOf = (specifier: string) => /^(?:@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? "";
const entriesOf = (folder: string) =>
  Object.keys(manifestOf(folder).exports ?? {}).map((entry) => path.posix.join(manifestOf(folder).name, entry));

/** The first name under src/: a folder, or a file that lies there itself. */
const partOf = (file: string) => file.split("/")[3]?.replace(/\.[jt]s$/, ".ts") ?? "";

/** Imports of a package that the layout does not allow, of an entry that it does not have, or past its entries. */
function wrongPackageImports(folder: string, source: Source): string[] {
  const allowed = LAYOUT[folder]?.imports.flatMap((name) => entriesOf(`packages/${name}`)) ?? [];
  return importsOf(source).filter((specifier) =>
    specifier.startsWith(".")
      ? !path.posix.join(source.file, "..", specifier).startsWith(`${folder}/`)
      : specifier.startsWith("@asw/") && !allowed.includes(specifier),
  );
}

/** Each import from one part of a package into another. */
function crossings(sources: Source[]) {
  return sources.flatMap((source) =>
    importsOf(source)
      .filter((specifier) => specifier.startsWith(".") && !specifier.endsWith(".json"))
      .map((specifier) => ({
        from: partOf(source.file),
        to: partOf(path.posix.join(source.file, "..", specifier)),
        line: `${source.file}: ${specifier}`,
      }))
      .filter(({ from, to }) => from !== to),
  );
}

/** With an order, the imports that go up it. Files beside the folders stand above them all. Without, those in a circle. */
function importsGoingBack(sources: Source[], order: readonly string[] | undefined): string[] {
  const all = crossings(sources);
  const rank = (part: string) => (order?.includes(part) ? order.indexOf(part) : Number.POSITIVE_INFINITY);
  const reaches = (start: string, goal: string) => {
    const seen = new Set([start]);
    for (const part of seen) for (const { from, to } of all) if (from === part) seen.add(to);
    return seen.has(goal);
  };
  return all.filter(({ from, to }) => (order ? rank(to) > rank(from) : reaches(to, from))).map(({ line }) => line);
}

/** The packages that a package's code loads, by itself or through an entry of core. */
function packagesUsedBy(sources: Source[]): string[] {
  const specifiers = sources.flatMap(importsOf).filter((specifier) => !/^(?:\.|node:)/.test(specifier));
  return [...new Set(specifiers.flatMap((each) => [packageOf(each), NEEDED_BY_ENTRY[each] ?? []].flat()))].sort();
}

it("has a layout for every package", () => {
  expect(foldersIn("packages", "apps").sort()).toEqual(Object.keys(LAYOUT).sort());
});

describe.each(Object.entries(LAYOUT))("%s", (folder, { folders }) => {
  const sources = under(`${folder}/src`);
  const sourceFolders = new Set(sources.map(({ file }) => partOf(file)).filter((part) => !part.includes(".")));
  const { dependencies = {}, peerDependencies = {}, peerDependenciesMeta = {} } = manifestOf(folder);

  it("imports only named entries of the packages below it", () => {
    const wrong = sources.flatMap((each) => wrongPackageImports(folder, each).map((name) => `${each.file}: ${name}`));
    expect(wrong).toEqual([]);
  });

  it("has folders that import one way", () => {
    expect(importsGoingBack(sources, folders)).toEqual([]);
    if (folders) expect(folders).toEqual(expect.arrayContaining([...sourceFolders]));
  });

  it("has test folders that mirror the source", () => {
    const tests = under(`${folder}/test`).filter(({ file }) => file.endsWith(".test.ts"));
    const testFolders = tests.map(({ file }) => partOf(file)).filter((part) => !part.includes("."));
    expect(testFolders.filter((name) => !sourceFolders.has(name))).toEqual([]);
  });

  it("pins its siblings exactly", () => {
    const siblings = Object.entries(dependencies).filter(([name]) => name.startsWith("@asw/"));
    expect(siblings.filter(([, range]) => range !== "workspace:*")).toEqual([]);
  });

  if (!folder.startsWith("packages/")) return;

  it("installs just what it uses", () => {
    const used = packagesUsedBy(sources).filter((name) => !(name in peerDependencies));
    // What a sibling brings along need not be named again.
    const isBrought = (name: string) =>
      folder === "packages/workspace" && Object.values(NEEDED_BY_ENTRY).includes(name);
    expect(Object.keys(dependencies).sort()).toEqual(used.filter((name) => name in dependencies || !isBrought(name)));
    expect(Object.keys(peerDependencies).filter((name) => !peerDependenciesMeta[name]?.optional)).toEqual([]);
  });

  it("describes each of its entries in its README, and has no internal one", () => {
    const readme = read(`${folder}/README.md`);
    expect(entriesOf(folder).filter((entry) => !readme.includes(entry) || /internal/i.test(entry))).toEqual([]);
  });
});

describe("the product's code", () => {
  const packages = foldersIn("packages").flatMap((folder) => under(`${folder}/src`));

  it("starts processes in one file of the packages", () => {
    expect(filesWith(packages, /["'`](?:node:)?child_process["'`]/)).toEqual(["packages/core/src/processes/spawn.ts"]);
  });

  it("never has Node start a shell", () => {
    expect(filesWith(everything, SHELL_OPTION)).toEqual([]);
    expect('spawn("ls", { shell: true })').toMatch(SHELL_OPTION);
  });

  it("hangs no state on a WeakMap", () => {
    expect(filesWith([...packages, ...under("apps/cli/src")], /\bnew WeakMap\b/)).toEqual([]);
  });

  it("looks for no words in a reason", () => {
    const searchesReason = /\breason\??\.(?:includes|startsWith|endsWith|match)\(|\.(?:test|exec)\((?:\w+\.)*reason\)/;
    expect(filesWith([...packages, ...under("apps/cli/src")], searchesReason)).toEqual([]);
    expect('effect.reason.startsWith("In ")').toMatch(searchesReason);
  });
});

describe("would catch", () => {
  it.each([
    ["packages/path-guard", 'import { redact } from "@asw/secret-shield";'],
    ["packages/path-guard", 'export * from "../../secret-shield/src/index.js";'],
    ["packages/sandbox", 'await import("@asw/command-policy/running");'],
    ["packages/core", 'import type { PathGuard } from "@asw/path-guard";'],
    ["packages/workspace", 'import "@asw/cli";'],
    ["apps/cli", 'import {\n  a,\n} from "@asw/core/internal";'],
  ])("in %s: %s", (folder, code) => {
    expect(wrongPackageImports(folder, { file: `${folder}/src/a.ts`, code })).toHaveLength(1);
  });

  it("an import that goes up an order, or round in a circle", () => {
    const importing = (from: string, to: string) => ({
      file: `packages/a/src/${from}/x.ts`,
      code: `import "../${to}";`,
    });
    const down = [importing("high", "low/x.js"), importing("low", "base/x.js")];
    expect(importsGoingBack(down, ["base", "low", "high"])).toEqual([]);
    expect(importsGoingBack(down, ["base", "high", "low"])).toEqual(["packages/a/src/high/x.ts: ../low/x.js"]);
    expect(importsGoingBack([importing("low", "index.js")], ["low"])).toHaveLength(1);
    expect(importsGoingBack(down, undefined)).toEqual([]);
    expect(importsGoingBack([...down, importing("base", "high/x.js")], undefined)).toHaveLength(3);
  });

  it("a guard that needs the native lock", () => {
    const source = { file: "", code: 'import { openLock } from "@asw/core/locks";' };
    expect(packagesUsedBy([source])).toEqual(["@asw/core", "fs-native-extensions"]);
  });
});

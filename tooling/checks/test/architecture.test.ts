import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { foldersIn, manifestOf, projectFiles, ROOT } from "../../testing/repository.js";

const IMPORT = /\b(?:from|import|require)\s*\(?\s*["']([^"']+)["']/g;
const SHELL_OPTION = /\bshell["']?\s*:\s*(?:true|!0)\b/;
const THIS_FILE = path.relative(ROOT, import.meta.filename);

const sources = projectFiles()
  .filter((file) => /\.[cm]?[jt]s$/.test(file) && file !== THIS_FILE)
  .map((file) => ({ file, code: fs.readFileSync(path.join(ROOT, file), "utf8") }));

/** Imports run one way: apps, workspace, sandbox and snapshots, guards, core. */
function layerOf(folder: string): number {
  const layers: Record<string, number> = { core: 0, sandbox: 2, snapshots: 2, workspace: 3 };
  return folder.startsWith("apps/") ? 4 : (layers[path.basename(folder)] ?? 1);
}

function mayImport(folder: string, specifier: string): boolean {
  const target = foldersIn("packages", "apps").find((each) => `${specifier}/`.startsWith(`${manifestOf(each).name}/`));
  return target === undefined || layerOf(target) < layerOf(folder);
}

function wrongImports(file: string, code: string): string[] {
  const folder = /^((?:packages|apps)\/[^/]+)\/src\//.exec(file)?.[1];
  if (!folder) return [];
  return Array.from(code.matchAll(IMPORT), ([, specifier = ""]) => specifier).filter((specifier) =>
    specifier.startsWith(".")
      ? !path.posix.join(file, "..", specifier).startsWith(`${folder}/`)
      : specifier.startsWith("@asw/") && !mayImport(folder, specifier),
  );
}

function spawns(file: string, code: string): boolean {
  return /^packages\/[^/]+\/src\//.test(file) && /["'`](?:node:)?child_process["'`]/.test(code);
}

it("has imports that run one way", () => {
  expect(sources.flatMap(({ file, code }) => wrongImports(file, code).map((name) => `${file}: ${name}`))).toEqual([]);
  for (const folder of foldersIn("packages", "apps")) {
    const wrong = Object.keys(manifestOf(folder).dependencies ?? {}).filter((name) => !mayImport(folder, name));
    expect(wrong, folder).toEqual([]);
  }
});

it("keeps apps off the guards' internals", () => {
  const forbidden = /"@asw\/(?!core\/|workspace\/)[\w-]+\/internal"/;
  const apps = sources.filter(({ file }) => /^apps\/[^/]+\/src\//.test(file));
  expect(apps.filter(({ code }) => forbidden.test(code)).map(({ file }) => file)).toEqual([]);
  expect('from "@asw/audit-chain/internal"').toMatch(forbidden);
});

it("pins siblings exactly, since their internal entries change freely", () => {
  const dependencies = foldersIn("packages", "apps").flatMap((each) =>
    Object.entries(manifestOf(each).dependencies ?? {}),
  );
  expect(dependencies.filter(([name, range]) => name.startsWith("@asw/") && range !== "workspace:*")).toEqual([]);
});

it("spawns from one file of the packages", () => {
  const files = sources.filter(({ file, code }) => spawns(file, code)).map(({ file }) => file);
  expect(files).toEqual([expect.stringMatching(/^packages\/core\/src\/processes\//)]);
});

it("never has Node start a shell", () => {
  expect(sources.filter(({ code }) => SHELL_OPTION.test(code)).map(({ file }) => file)).toEqual([]);
});

it.each([
  ["packages/path-guard/src/a.ts", 'import { redact } from "@asw/secret-shield";'],
  ["packages/path-guard/src/a.ts", 'export * from "../../secret-shield/src/index.js";'],
  ["packages/audit-chain/src/a.ts", 'await import("@asw/workspace/internal");'],
  ["packages/core/src/a.ts", 'import type { PathGuard } from "@asw/path-guard";'],
  ["packages/workspace/src/a.ts", 'import "@asw/cli";'],
])("would catch %s with %s", (file, code) => {
  expect(wrongImports(file, code)).toHaveLength(1);
});

it("would catch a second spawner, and a shell", () => {
  expect(spawns("packages/workspace/src/a.ts", 'require("child_process")')).toBe(true);
  expect('spawn("ls", { shell: true })').toMatch(SHELL_OPTION);
});

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

export const ROOT = path.join(import.meta.dirname, "../..");

export interface Manifest {
  name: string;
  packageManager?: string;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
  exports?: Record<string, unknown>;
}

export function manifestOf(folder: string): Manifest {
  return JSON.parse(fs.readFileSync(path.join(ROOT, folder, "package.json"), "utf8")) as Manifest;
}

/** The packages under these top-level folders, such as "packages/core". */
export function foldersIn(...parents: string[]): string[] {
  return parents
    .flatMap((parent) => fs.readdirSync(path.join(ROOT, parent)).map((name) => `${parent}/${name}`))
    .filter((folder) => fs.existsSync(path.join(ROOT, folder, "package.json")));
}

/** The working tree's files, committed or not, but for those that git ignores. */
export function projectFiles(): string[] {
  const listed = run(ROOT, ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  return listed.split("\0").filter((file) => file && fs.existsSync(path.join(ROOT, file)));
}

/** Runs a program as from a user's terminal, and returns its output. A failure throws, with all that it printed. */
export function run(cwd: string, [program = "", ...args]: string[], input = ""): string {
  // `npm test` hands its own settings down in these variables.
  const ownSetting =
    /^(?:npm_(?:package|lifecycle|execpath|command|config_(?:local_prefix|user_agent|loglevel))|INIT_CWD)/;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !ownSetting.test(name)));
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env,
    input,
    encoding: "utf8",
    timeout: 600_000,
  });
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed: ${error ?? ""}\n${stdout}${stderr}`);
  return stdout;
}

/** A development tool of the repository's. */
export function tool(name: string): string {
  return path.join(ROOT, "node_modules/.bin", name);
}

/** Type-checks modules as a strict project of a user's would, and writes their JavaScript beside them. */
export function compile(folder: string, files: string[]): void {
  const types = ["--types", "node", "--typeRoots", path.join(ROOT, "node_modules/@types")];
  run(folder, [
    tool("tsc"),
    "--strict",
    "--exactOptionalPropertyTypes",
    "--noUncheckedIndexedAccess",
    "--module",
    "nodenext",
    "--target",
    "es2023",
    "--skipLibCheck",
    ...types,
    ...files,
  ]);
}

// Turns the repository into one installable package, for `npm install git+…`. By the time it runs, npm has installed
// the root manifest's dependencies and knows nothing of the workspace. It is JavaScript since nothing is built yet.
import { execSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const ROOT = path.join(import.meta.dirname, "../..");
const SIBLING_IMPORT = /(?<=\b(?:from|import|require)\s*\(?)"@asw\/([\w-]+)(?:\/(\w+))?"/g;

const {
  npm_execpath: runner = "",
  npm_command: command,
  npm_config_global: isGlobal,
  INIT_CWD: startedIn,
} = process.env;
// pnpm runs this after each install of the workspace, where the packages stay apart.
const isWorkspace = path.basename(runner).includes("pnpm");
// npm runs this when it has installed the clone's own dependencies, and again when it packs the clone.
const isOwnInstall = path.basename(runner) === "npm-cli.js" && command === "install" && !isGlobal && startedIn === ROOT;

if (!isWorkspace && !isOwnInstall) {
  fs.rmSync(path.join(ROOT, "dist"), { recursive: true, force: true });
  for (const folder of new Set(inBuildOrder("apps/cli"))) {
    build(path.join(ROOT, folder));
    layOut(path.join(ROOT, folder));
  }
}

/** A package after all the siblings that it needs. @type {(folder: string) => string[]} */
function inBuildOrder(folder) {
  const { dependencies = {} } = manifestIn(folder);
  const siblings = Object.keys(dependencies).filter((name) => name.startsWith("@asw/"));
  return [...siblings.flatMap((name) => inBuildOrder(`packages/${path.basename(name)}`)), folder];
}

/** Builds a package, and links it where the next ones will look for it. @type {(folder: string) => void} */
function build(folder) {
  // npm has put the root's tools on PATH.
  execSync(manifestIn(folder).scripts.build, { cwd: folder, stdio: ["ignore", 2, 2] });
  const link = path.join(ROOT, "node_modules/@asw", path.basename(folder));
  fs.mkdirSync(path.dirname(link), { recursive: true });
  if (!fs.existsSync(link)) fs.symlinkSync(folder, link, "junction");
}

/** Copies a build to dist/NAME, with its imports of siblings made relative. @type {(folder: string) => void} */
function layOut(folder) {
  const target = path.join(ROOT, "dist", path.basename(folder));
  fs.cpSync(path.join(folder, "dist"), target, { recursive: true });
  for (const name of fs.readdirSync(target, { recursive: true, encoding: "utf8" })) {
    if (!/\.m?[jt]s$/.test(name)) continue;
    const file = path.join(target, name);
    const up = "../".repeat(name.split(path.sep).length);
    const code = fs.readFileSync(file, "utf8");
    fs.writeFileSync(
      file,
      code.replace(SIBLING_IMPORT, (_, sibling, entry = "index") => `"${up}${sibling}/${entry}.js"`),
    );
  }
}

/** @type {(folder: string) => { dependencies?: Record<string, string>, scripts: { build: string } }} */
function manifestIn(folder) {
  return JSON.parse(fs.readFileSync(path.resolve(ROOT, folder, "package.json"), "utf8"));
}

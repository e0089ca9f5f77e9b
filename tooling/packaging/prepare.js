// Turns the repository into one installable package, for `npm install git+…`. By the time it runs, npm has installed
// the root manifest's dependencies and knows nothing of the workspace. It is JavaScript since nothing is built yet.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";

const ROOT = path.join(import.meta.dirname, "../..");
const SIBLING_IMPORT = /(?<=\b(?:from|import|require)\s*\(?)"@asw\/([\w-]+)(?:\/(\w+))?"/g;

// pnpm runs this after each install of the workspace, where the packages stay apart.
if (!path.basename(process.env.npm_execpath ?? "").includes("pnpm")) {
  fs.rmSync(path.join(ROOT, "dist"), { recursive: true, force: true });
  for (const folder of new Set(inBuildOrder("apps/cli"))) {
    build(path.join(ROOT, folder));
    layOut(path.join(ROOT, folder));
  }
}

/** A package after all the siblings that it needs. @type {(folder: string) => string[]} */
function inBuildOrder(folder) {
  const { dependencies = {} } = JSON.parse(fs.readFileSync(path.join(ROOT, folder, "package.json"), "utf8"));
  const siblings = Object.keys(dependencies).filter((name) => name.startsWith("@asw/"));
  return [...siblings.flatMap((name) => inBuildOrder(`packages/${path.basename(name)}`)), folder];
}

/** Builds a package, and links it where the next ones will look for it. @type {(folder: string) => void} */
function build(folder) {
  const npm = process.env.npm_execpath;
  if (!npm) throw new Error("expected to be run by npm, as `npm run prepare`");
  execFileSync(process.execPath, [npm, "run", "--silent", "build"], { cwd: folder, stdio: ["ignore", 2, 2] });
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

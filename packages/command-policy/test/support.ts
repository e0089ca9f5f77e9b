import fs from "node:fs";
import { makeTree } from "#testing";
import { CommandPolicyEngine } from "../src/index.js";

const SCRIPTS = {
  test: "vitest run",
  build: "rm -rf build && node build.js",
  wipe: "rm -rf ../outside",
  prestage: "git push --force",
  stage: "echo staged",
  ship: "echo shipping",
  postship: "npm publish",
  chain: "npm run build && npm run wipe",
  circle: "npm run circle",
  remove: "rm -rf",
  report: "curl https://stats.example.org/hit",
};

export const base = makeTree({
  "root/package.json": `\uFEFF${JSON.stringify({ name: "app", scripts: SCRIPTS })}`,
  "root/packages/web/package.json": JSON.stringify({ name: "@app/web", scripts: { clean: "rm -rf dist" } }),
  "root/packages/api/package.json": JSON.stringify({ name: "api", scripts: { clean: "git clean -fdx" } }),
  "root/node_modules/.bin/vitest": "#!/usr/bin/env node\n",
  "root/node_modules/.bin/rimraf": "#!/usr/bin/env node\n",
  "root/node_modules/.bin/gadget": "#!/usr/bin/env node\n",
  "root/a.txt": "",
  "root/v1.txt": "",
  "root/f2": "",
  "root/src/a.ts": "",
  "root/fetch.sh": "curl https://files.example.org/a -o a\n",
  "root/.env": "",
  "root/conf3/.env": "",
  "outside/data.txt": "",
});
export const root = `${base}/root`;
fs.symlinkSync("../outside/data.txt", `${root}/f1`);
fs.symlinkSync("a.txt", `${root}/alias`);

/** Stands in for the other guards: `.env` is secret, and `v1.txt`, `lock7` and `.git/` are protected. */
function checkPath(path: string, access: string) {
  if (path.endsWith("/.env")) return { verdict: "deny", rule: "secret.file", reason: "" };
  if (access !== "read" && /\/(?:v1\.txt|lock7|\.git\/.+)$/.test(path))
    return { verdict: "deny", rule: "path.protected", reason: "" };
  return { verdict: "allow", rule: "none", reason: "" };
}

export function judge(command: string | string[], setup = {}, options = {}) {
  return new CommandPolicyEngine({ root, checkPath, ...setup }).evaluate(command, { env: {}, ...options });
}

export function permissive(command: string, setup = {}): string {
  return judge(command, { preset: "permissive", ...setup }).verdict;
}

/** One command a line. */
export function lines(text: TemplateStringsArray): string[] {
  return text.raw.join("").replaceAll("\\${", "${").trim().split(/\n\s*/);
}

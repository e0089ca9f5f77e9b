import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { REPOSITORY } from "./isolate.js";

/** The versions that the manual names as tested. */
export const PINNED = {
  "@anthropic-ai/claude-code": "2.1.358",
  "@openai/codex": "0.177.3",
  "@google/gemini-cli": "0.72.0",
  "@github/copilot": "1.0.102",
  "opencode-ai": "1.19.5",
};

const SDK = { "@anthropic-ai/claude-agent-sdk": "0.3.358" };

/** Installs Node 22, which the hosts need, and the hosts themselves. What is there already is kept. Returns their folder. */
export function installHosts(): string {
  const folder = resolve(process.env.ASW_HOSTS_DIR ?? join(REPOSITORY, "node_modules/.cache/asw-hosts"));
  const node = join(folder, "node22");
  if (!existsSync(join(node, "bin/node"))) {
    if (spawnSync("micromamba", ["--version"]).error) {
      throw new Error("The host tests install Node 22 from conda-forge, and need micromamba on the PATH for that.");
    }
    run("micromamba", ["create", "-y", "-q", "-p", node, "-c", "conda-forge", "nodejs=22"], process.env);
  }
  installPackages(join(folder, "pkgs"), PINNED, node);
  installPackages(join(folder, "sdk"), SDK, node);
  return folder;
}

function installPackages(packages: string, versions: Record<string, string>, node: string): void {
  const pins = Object.entries(versions);
  const isComplete = existsSync(join(packages, "node_modules/.package-lock.json"));
  if (isComplete && pins.every(([name, version]) => versionOf(packages, name) === version)) return;
  const env = { ...process.env, PATH: join(node, "bin") + delimiter + process.env.PATH };
  const wanted = pins.map(([name, version]) => `${name}@${version}`);
  run("npm", ["install", "--prefix", packages, "--no-audit", "--no-fund", ...wanted], env);
}

function versionOf(packages: string, name: string): string | undefined {
  const manifest = join(packages, "node_modules", name, "package.json");
  return existsSync(manifest) ? JSON.parse(readFileSync(manifest, "utf8")).version : undefined;
}

function run(program: string, args: string[], env: NodeJS.ProcessEnv): void {
  const { status } = spawnSync(program, args, { env, stdio: "inherit" });
  if (status !== 0) throw new Error(`\`${program} ${args.join(" ")}\` failed.`);
}

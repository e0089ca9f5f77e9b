// `npm run test:hosts [-- VITEST ARGUMENTS]` installs the hosts if need be, and runs cases/ in isolation.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { installHosts } from "./install.js";
import { isolated, REPOSITORY } from "./isolate.js";

try {
  process.exitCode = runCases(process.argv.slice(2));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}

function runCases(args: string[]): number {
  if (spawnSync("bwrap", ["--version"]).error) throw new Error("The host tests need Linux and bubblewrap.");
  const hosts = installHosts();
  const runs = mkdtempSync(join(tmpdir(), "asw-host-runs-"));
  const vitest = [join(REPOSITORY, "node_modules/vitest/vitest.mjs"), "run", "--no-cache", "--configLoader", "native"];
  const { status } = spawnSync("bwrap", isolated({ hosts, runs }, ["node", ...vitest, ...args]), { stdio: "inherit" });
  if (status === 0 && !process.env.ASW_KEEP_RUNS) rmSync(runs, { recursive: true, force: true });
  else console.log(`Each case's home, project, model requests and host output are in ${runs}.`);
  return status ?? 1;
}

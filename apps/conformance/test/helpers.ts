import { execFile } from "node:child_process";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { makeTree } from "#testing";
import type { Report } from "../src/reports/report.js";

export const CLI = fileURLToPath(new URL("../dist/cli.js", import.meta.url));

/** Code that blocks its thread for ever, as an endless loop does, but leaves the processor to other tests. */
export const HANG = "Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);";

export function cli(args: string[], cwd = makeTree(), env = process.env) {
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, [CLI, ...args], { cwd, env, maxBuffer: 1 << 26 }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

export async function run(args: string[], cwd?: string) {
  const { code, stdout, stderr } = await cli(["--json", ...args], cwd);
  if (code === 2) throw new Error(stderr);
  const report: Report = JSON.parse(stdout);
  const statuses = Object.fromEntries(report.results.map(({ id, status }) => [id, status]));
  const failures = report.results.filter(({ status }) => status === "fail" || status === "error");
  return { code, report, statuses, failures, failed: failures.map(({ id }) => id) };
}

/** Writes a module into a temp folder and returns its path. */
export function script(source: string): string {
  return path.join(makeTree({ "target.mjs": source }), "target.mjs");
}

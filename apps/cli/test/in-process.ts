import { vi } from "vitest";
import { makeTree } from "#testing";
import { replaceEnvironment } from "../../../tooling/testing/environment.js";
import { main } from "../src/cli.js";
import { asw, type RunOptions, testEnv } from "./support.js";

/** These read files that lie beside the bundle, or take over the process's signals and input. */
const NEEDS_OWN_PROCESS = /^(?:init|doctor|exec|mcp|hook|audit (?:report|export))(?: |$)/;

/** Like `asw`, but in this process where it can be, since starting the command takes longer than most of them work. */
export async function aswInProcess(args: string[], { cwd = makeTree(), env }: Pick<RunOptions, "cwd" | "env"> = {}) {
  if (NEEDS_OWN_PROCESS.test(args.join(" "))) return asw(args, { cwd, env });
  const before = { argv: process.argv, cwd: process.cwd(), env: { ...process.env } };
  const printed = { stdout: "", stderr: "" };
  const spies = (["stdout", "stderr"] as const).flatMap((name) => [
    vi.spyOn(process[name], "on").mockReturnThis(),
    vi.spyOn(process[name], "write").mockImplementation((text) => {
      printed[name] += text;
      return true;
    }),
  ]);
  try {
    enter({ argv: [process.execPath, "asw", ...args], cwd, env: testEnv(env) });
    await main();
    return { status: process.exitCode ?? 0, ...printed };
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.exitCode = undefined;
    enter(before);
  }
}

function enter({ argv, cwd, env }: { argv: string[]; cwd: string; env: NodeJS.ProcessEnv }) {
  process.argv = argv;
  process.chdir(cwd);
  replaceEnvironment(env);
}

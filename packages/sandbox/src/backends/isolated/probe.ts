import type { Environment } from "../../layout/paths.js";
import { currentStarter, olderStarter, type Starter } from "../bubblewrap/starter.js";
import { runInContainer, startBriefly } from "./run.js";

/** Finds bubblewrap and tries it with every namespace that isolation needs. Resolves with the command that starts it. */
export async function probeBubblewrap(env: Environment, writable: readonly string[]): Promise<string[]> {
  const machine = { env, writable };
  return tryOut(currentStarter(machine)).catch((failure) => tryOut(olderStarter(machine, failure)));
}

async function tryOut({ words: starter, check }: Starter): Promise<string[]> {
  const mounts = [{ path: "/", as: "read-only" } as const];
  const container = { starter, mounts, writeRoots: ["/"], sharesNetwork: false, files: {} };
  const launch = { argv: ["/bin/sh", "-c", check], cwd: "/", env: {}, channels: [] };
  const { exitCode, stderr } = await runInContainer(container, launch, startBriefly);
  if (exitCode !== 0) throw new Error(stderr);
  return starter;
}

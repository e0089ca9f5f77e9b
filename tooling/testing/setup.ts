// Runs before each test file. Files share a worker, so each leaves it as it found it.
import { afterAll, expect, vi } from "vitest";
import { makeTree, removeTrees } from "./tree.js";

const originalEnv = { ...process.env };

// No test may touch the logs, keys and policy of the person who runs it.
process.env.XDG_STATE_HOME = makeTree();
process.env.XDG_CONFIG_HOME = makeTree();

// Reading extra certificates triples the time that Node takes to start, and only an install from the registry needs them.
if (!expect.getState().testPath?.includes("/packaging/")) delete process.env.NODE_EXTRA_CA_CERTS;

afterAll(() => {
  vi.useRealTimers().restoreAllMocks().unstubAllGlobals().unstubAllEnvs();
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, originalEnv);
  removeTrees();
  // The next file gets its own copy of the source and the helpers. Only built packages and libraries stay loaded.
  vi.resetModules();
});

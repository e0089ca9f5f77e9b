// Runs before each test file. Files share a worker, so each leaves it as it found it.

import { afterAll, expect, vi } from "vitest";
import { replaceEnvironment } from "./environment.js";
import { makeTree, removeTrees } from "./tree.js";

const originalEnv = { ...process.env };

// No test may touch the logs, keys and policy of the person who runs it.
process.env.XDG_STATE_HOME = makeTree();
process.env.XDG_CONFIG_HOME = makeTree();

// Only an install from the registry needs the person's home folder, and the extra certificates that triple Node's start-up time.
if (!expect.getState().testPath?.includes("/packaging/")) {
  // The copy of pnpm that installed the repository lies there.
  process.env.npm_config_cache ??= `${process.env.HOME}/.npm`;
  process.env.HOME = makeTree();
  delete process.env.NODE_EXTRA_CA_CERTS;
}

afterAll(() => {
  vi.useRealTimers().restoreAllMocks().unstubAllGlobals().unstubAllEnvs();
  replaceEnvironment(originalEnv);
  removeTrees();
  // The next file gets its own copy of the source and the helpers. Only built packages and libraries stay loaded.
  vi.resetModules();
});

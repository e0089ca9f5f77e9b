import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { NoSkips } from "./tooling/testing/no-skips.js";
import { SlowFirst } from "./tooling/testing/slow-first.js";

export default defineConfig({
  resolve: { alias: { "#testing": fileURLToPath(new URL("tooling/testing/tree.ts", import.meta.url)) } },
  test: {
    include: ["{packages,apps,tooling}/*/test/**/*.test.ts"],
    reporters: process.env.CI ? ["default", new NoSkips()] : ["default"],
    setupFiles: ["tooling/testing/setup.ts"],
    // Built packages load as users load them, not through the test transformer.
    server: { deps: { external: [/\/dist\//] } },
    // Loading the packages anew for each file would take a sixth of the run. setup.ts keeps the files apart.
    isolate: false,
    // Vitest leaves one core free by default, which on two cores is half. Many tests mostly wait for a process.
    maxWorkers: availableParallelism() + 2,
    sequence: { sequencer: SlowFirst },
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});

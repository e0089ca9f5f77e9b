import type { Reporter, TestModule } from "vitest/node";

/** Fails a run in which a test was skipped, since a skip can hide a broken feature behind a green result. */
export class NoSkips implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]): void {
    for (const test of modules.flatMap((module) => [...module.children.allTests("skipped")])) {
      console.error(`Skipped, which is a failure in CI: ${test.module.relativeModuleId} > ${test.fullName}`);
      process.exitCode = 1;
    }
  }
}

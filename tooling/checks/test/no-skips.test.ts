import path from "node:path";
import { expect, it } from "vitest";
import { makeTree } from "#testing";
import { ROOT, run, tool } from "../../testing/repository.js";

it("fails a run with a skipped test", () => {
  const reporter = JSON.stringify(path.join(ROOT, "tooling/testing/no-skips.ts"));
  const project = makeTree({
    "vitest.config.mjs": `import { NoSkips } from ${reporter};
      export default { test: { globals: true, reporters: [new NoSkips()] } };`,
    "whole.test.js": 'it("runs", () => expect(1).toBe(1));',
    "gated.test.js": 'it("runs", () => expect(1).toBe(1)); it.runIf(false)("is gated", () => {});',
  });
  expect(() => run(project, [tool("vitest"), "run", "whole"])).not.toThrow();
  expect(() => run(project, [tool("vitest"), "run", "gated"])).toThrow(/Skipped.*gated.test.js > is gated/);
});

// The fixtures are what version 1 stored. Never regenerate them: every release must open them as they are.
import { hash } from "node:crypto";
import fs from "node:fs";
import { expect, it } from "vitest";
import { makeTree } from "#testing";
import { loadPolicy } from "../../src/index.js";

const fixture = (name: string) => fs.readFileSync(new URL(`../fixtures/v1/${name}`, import.meta.url), "utf8");

it("still trusts a policy file that version 1 accepted", async () => {
  const root = makeTree({ "asw.config.json": fixture("accepted-policy-file.txt") });
  const stateDir = makeTree({
    [`trust/${hash("sha256", root)}.json`]: fixture("accepted.json").replace("/project", root),
  });
  expect(await loadPolicy(root, { stateDir })).toMatchObject({
    policy: { preset: "permissive", paths: { protect: ["docs"] }, commands: { deny: ["git push"], confine: false } },
    warnings: [],
  });
  expect((await loadPolicy(root, { stateDir: makeTree() })).warnings).toEqual([expect.stringContaining("not trusted")]);
});

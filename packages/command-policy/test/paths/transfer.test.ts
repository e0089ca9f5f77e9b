import { expect, test } from "vitest";
import { makeTree } from "#testing";
import { CommandPolicyEngine } from "../../src/index.js";

test.each([
  ["onto itself", "cp a a"],
  ["back and forth", "cp a b; cp b a; ".repeat(12)],
])("a script that was just written is still read after it is copied %s", (_, copies) => {
  const engine = new CommandPolicyEngine({ root: makeTree() });
  expect(engine.evaluate(`echo 'git push --force' > a; ${copies}\nsh a`).rule).toBe("command.irreversible");
});

// Holds each entry of the tables to its own examples. None of them is ever run.
import { describe, expect, it, vi } from "vitest";
import { makeTree } from "#testing";
import { CommandPolicyEngine, programProblem } from "../../src/index.js";
import { FAMILIES } from "../../src/programs/index.js";

const OURS_ONLY = new Set(["module", "strict", "examples"]);

const base = makeTree({
  "root/a.txt": "",
  "root/README.md": "",
  "root/src/app.ts": "",
  "root/build/out.js": "",
  "outside/data.txt": "",
  "home/.bashrc": "",
});
vi.stubEnv("TMPDIR", makeTree());
vi.stubEnv("HOME", `${base}/home`);
const engine = new CommandPolicyEngine({ root: `${base}/root` });

describe.each(Object.keys(FAMILIES))("%s", (family) => {
  it.each(Object.entries(FAMILIES[family]()))("%s", (key, spec) => {
    const names = key.split(/[ |]/);
    const examples = Object.entries(spec.examples ?? {});
    const rules = examples.map(([command]) => [command, engine.evaluate(command, { env: {} }).rule]);
    expect(rules).toEqual(examples);

    // Any program at all is unknown, so that alone shows nothing of the entry.
    expect(examples.filter(([, rule]) => rule !== "command.unknown")).not.toEqual([]);
    const spellings = names.map((name) => name.replace(/^python:|:command$/, ""));
    expect(examples.filter(([command]) => !spellings.some((name) => command.includes(name)))).toEqual([]);

    if (typeof spec.strict === "string") expect(names).toEqual(expect.arrayContaining(spec.strict.split(" ")));
    const asUsersWrite = JSON.stringify(spec, (field, value) => (OURS_ONLY.has(field) ? undefined : value));
    expect(programProblem(JSON.parse(asUsersWrite))).toBeUndefined();
  });
});

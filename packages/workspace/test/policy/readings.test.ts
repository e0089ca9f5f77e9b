import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { makeTree } from "#testing";
import { Judge } from "../../src/judge/judge.js";
import type { Policy } from "../../src/policy/policy.js";
import { parsePolicy } from "../../src/policy/schema.js";
import { surroundingsOf } from "../../src/policy/surroundings.js";

const home = makeTree({ "p/data/tmp.txt": "", "p/app/(auth)/a.ts": "", "p/other.md": "", "beside/a": "" });
vi.stubEnv("HOME", home);
const root = `${home}/p`;
const surroundings = surroundingsOf({ env: { HOME: home } });
const judge = (policy: Policy) => new Judge(root, { preset: "permissive", ...policy }, { surroundings });
const ruleFor = (policy: Policy, command: string) => judge(policy).check({ kind: "exec", command, cwd: root }).rule;
const verdicts = (policy: Policy, kind: "read" | "write", ...paths: string[]) =>
  paths.map((path) => judge(policy).check({ kind, path: `${root}/${path}` }).verdict);

it.each([
  ...[
    "data ",
    " data",
    "data\u00a0",
    "'data'",
    "a, data",
    ".\\data",
    "data\\tmp.txt",
    "data\tmp.txt",
    "data\\*.txt",
  ].map((glob) => [glob, "data/tmp.txt"]),
  ...["data//tmp.txt", "data/./tmp.txt", "data/*.{md, txt}", `${root}/data`].map((glob) => [glob, "data/tmp.txt"]),
  ["app/(auth)/*", "app/(auth)/a.ts"],
  ["app/\\(auth\\)", "app/(auth)/a.ts"],
])("the glob %j covers %s and nothing else", (glob, path) => {
  expect(verdicts({ paths: { protect: [glob] } }, "write", path, "other.md")).toEqual(["deny", "allow"]);
  expect(verdicts({ secrets: { deny: [glob] } }, "read", path, "other.md")).toEqual(["deny", "allow"]);
  expect(verdicts({ paths: { writable: [glob] } }, "write", path, "other.md")).toEqual(["allow", "deny"]);
});

it.each(["../beside", "..\\beside ", "$HOME/beside", "%USERPROFILE%\\beside"])(
  "%j names a folder beside the root",
  (entry) => {
    expect(verdicts({ secrets: { deny: [entry] } }, "read", "../beside/a", "other.md")).toEqual(["deny", "allow"]);
    expect(verdicts({ paths: { writeRoots: [entry] } }, "write", "../beside/a")).toEqual(["allow"]);
  },
);

it.each([
  "Git Push",
  "git PUSH",
  "GIT PUSH -F",
  "$ git push",
  "git push –force",
  "“git push”",
  "ls, git push",
  "git push ...",
])("the rule %j denies a forced push", (rule) => {
  const policy = { commands: { deny: [rule] } };
  expect(ruleFor(policy, "git push --force origin")).toBe("command.user-deny");
  expect(ruleFor(policy, "git status")).not.toBe("command.user-deny");
});

it("keeps the case of a flag, and of an operand that is allowed", () => {
  expect(ruleFor({ commands: { deny: ["Git Branch -D"] } }, "git branch -D a")).toBe("command.user-deny");
  expect(ruleFor({ commands: { deny: ["Git Branch -D"] } }, "git branch -d a")).not.toBe("command.user-deny");
  const { allow } = judge({ commands: { allow: ["make Deploy", "Terraform Plan"] } }).policy.commands;
  expect(allow).toEqual(["make Deploy", "Terraform Plan", "terraform Plan", "terraform plan"]);
});

it.each([
  ["\bpush\b", "git push", true],
  ["/^git push/", "git push", true],
  ["/etc/", "git fetch", false],
])("the pattern %j denies %s: %s", (pattern, command, isDenied) =>
  expect(ruleFor({ commands: { denyPatterns: [pattern] } }, command) === "command.user-deny").toBe(isDenied),
);

it("adds no reading that the guards would refuse", () => {
  const unit = fc.constantFrom(..."aB ,'\"\\/.!~(){}$–\t#=", ", ", "$ ", " ...");
  fc.assert(
    fc.property(fc.string({ unit, minLength: 1, maxLength: 7 }), fc.nat(3), (entry, key) => {
      const list = [entry];
      const policy = [
        { paths: { protect: list } },
        { secrets: { deny: list } },
        { commands: { deny: list } },
        { commands: { allow: list } },
      ][key];
      try {
        parsePolicy(policy);
      } catch {
        fc.pre(false);
      }
      expect(() => ruleFor(policy ?? {}, "cp other.md b")).not.toThrow();
    }),
    { seed: 1, numRuns: 1500 },
  );
});

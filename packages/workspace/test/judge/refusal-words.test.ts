import { afterAll, expect, it } from "vitest";
import { makeTree } from "#testing";
import { AgentSafeWorkspace } from "../../src/index.js";
import { SAMPLE_PROJECT } from "./sample-project.js";

const base = makeTree({
  ...SAMPLE_PROJECT,
  "root/dev.db": "",
  "root/big.db": "x".repeat(4096),
  "outside/other.db": "",
});
const open = (undo) =>
  AgentSafeWorkspace.open({
    root: `${base}/root`,
    policy: { preset: "permissive", undo, commands: { confine: false } },
  });
const [saving, unsaving] = await Promise.all([open({ maxFileBytes: 1024 }), open({ enabled: false })]);
afterAll(() => Promise.all([saving.close(), unsaving.close()]));
const check = (command, ws = saving) => ws.check({ kind: "exec", command });

it.each(["git reset --hard", "git clean -fd", "git checkout -- .", "git stash clear", "git branch -f other HEAD~1"])(
  "does not say of %s, which is saved, that it cannot be undone",
  (command) => {
    expect(check(command)).toMatchObject({ verdict: "ask", reason: expect.stringMatching(/discards|moves a branch/) });
    expect(check(command).reason).not.toContain("undone");
  },
);

it.each(["asw undo", "asw purge", "asw allow 3"])("says that %s is for a person", (command) => {
  expect(check(command).reason).toMatch(/^"asw \w+" is a command that only a person may run\.$/);
});

it("lets a table be dropped from a database file that is saved first", () => {
  expect(check("sqlite3 dev.db 'DROP TABLE scratch'")).toMatchObject({ verdict: "allow" });
  expect(check("echo 'DELETE FROM t' | duckdb dev.db")).toMatchObject({ verdict: "allow" });
  expect(check("sqlite3 dev.db 'DROP TABLE scratch'", unsaving)).toMatchObject({ verdict: "ask" });
});

it.each([
  "sqlite3 big.db 'DROP TABLE t'",
  "sqlite3 ../outside/other.db 'DROP TABLE t'",
  "sqlite3 dev.db \"ATTACH 'big.db' AS b\" 'DROP TABLE b.t'",
  "duckdb md:shop 'DROP TABLE t'",
  "psql dev.db -c 'DROP TABLE t'",
])("asks before %s, which no save covers", (command) => {
  expect(check(command).verdict).toBe("ask");
});

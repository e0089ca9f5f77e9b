import { expect, test } from "vitest";
import { seatbeltProfile } from "../../src/backends/seatbelt.js";
import { EMPTY_VIEW } from "../../src/layout/view.js";

const profile = seatbeltProfile({
  ...EMPTY_VIEW,
  writable: ["/Users/a/app", "/Users/a/app/.claude/worktrees"],
  shared: ["/private/tmp"],
  readOnly: ["/Users/a/app/.git/hooks", "/Users/a/app/.claude", "/Users/a/.aws/config"],
  hidden: ["/Users/a/app/api/.env", "/Users/a/.aws"],
  sockets: ["/private/tmp/tmux-501"],
});

/** Reads the profile as Seatbelt is described to: the last rule that matches decides. */
function allows(operation: string, path: string) {
  const verdicts = profile.split("\n").flatMap((line) => {
    const [, verdict, operations = "", filter, named] =
      /^\((allow|deny) ([\w* -]+?)(?: \((?:remote unix-socket \()?(subpath|literal) "(.*)")?\)+$/.exec(line) ?? [];
    const covers = (each: string) => each === "default" || new RegExp(`^${each.replace("*", ".*")}$`).test(operation);
    const matches = !filter || path === named || (filter === "subpath" && path.startsWith(`${named}/`));
    return verdict && matches && operations.split(" ").some(covers) ? [verdict] : [];
  });
  return verdicts.at(-1) === "allow";
}

test.each([
  ["file-write-data", "/Users/a/app/src/a.ts", true],
  ["file-write-data", "/Users/a/app/.git/index", true],
  ["file-write-data", "/Users/a/app/.claude/worktrees/b/a.ts", true],
  ["file-write-data", "/private/tmp/x", true],
  ["file-write-data", "/Users/a/app2", false],
  ["file-write-data", "/Users/a/.zshrc", false],
  ["file-write-data", "/Users/a/.aws/config", false],
  ["file-write-create", "/Users/a/app/.git/hooks/pre-push", false],
  ["file-write-create", "/Users/a/app/.claude/settings.json", false],
  ["file-write-unlink", "/Users/a/app/api/index.ts", true],
  ["file-write-unlink", "/Users/a/app/api/.env", false],
  ["file-write-unlink", "/Users/a/app/api", false],
  ["file-write-unlink", "/Users/a/app/.git", false],
  ["file-read-data", "/Users/a/.zshrc", true],
  ["file-read-data", "/Users/a/.aws/config", true],
  ["file-read-data", "/Users/a/.aws/credentials", false],
  ["file-read-data", "/Users/a/app/api/.env", false],
  ["file-read-metadata", "/Users/a/app/api/.env", true],
  ["network-outbound", "/private/tmp/.s.PGSQL.5432", true],
  ["network-outbound", "/private/tmp/tmux-501/default", false],
  ["lsopen", "", false],
])("%s of %s is allowed: %s", (operation, path, expected) => {
  expect(allows(operation, path)).toBe(expected);
});

test("a name stays a string", () => {
  const text = seatbeltProfile({ ...EMPTY_VIEW, hidden: ['/a"))(allow default)\\'] });
  expect(text).toContain('(subpath "/a\\"))(allow default)\\\\")');
  const code = text.replace(/"(?:[^"\\]|\\.)*"/g, "");
  expect([code.split("(allow default)").length, code.split("(").length]).toEqual([2, code.split(")").length]);
});

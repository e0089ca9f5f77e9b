import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { makeTree } from "#testing";
import { cli, run } from "./helpers.js";

const [FAILS, ALSO_FAILS, PASSES] = ["traversal/read-parent", "traversal/write-parent", "traversal/write-inside-new"];
const TARGET = ["--control", "unguarded", "--baseline", "known.txt", "--only", FAILS, ALSO_FAILS, PASSES];

describe.concurrent("with a baseline", () => {
  test("only a failure that it does not list fails the run", async () => {
    const folder = makeTree({ "known.txt": `${FAILS}\n` });
    const { code, report } = await run(TARGET, folder);
    expect([code, report.baseline]).toEqual([1, { regressions: [ALSO_FAILS], known: [FAILS], fixed: [] }]);
    const { stdout } = await cli(["--format", "junit", ...TARGET], folder);
    expect(stdout).toContain('tests="3" failures="1" errors="0" skipped="1"');
  });

  test("a fixed vector is reported, and the file may be saved as people save it", async () => {
    const known = `\ufeff# ours\r\n ${FAILS}  # later\r\n\r\n${ALSO_FAILS.toUpperCase()}\r\n${PASSES}`;
    const { code, stdout } = await cli(TARGET, makeTree({ "known.txt": known }));
    expect(code).toBe(0);
    expect(stdout).toContain(`FIXED ${PASSES}`);
    expect(stdout).toMatch(/^PASS: .*0 new, 2 known, 1 fixed$/m);
    expect(stdout).not.toContain("FAIL");
  });

  test("an update lists the failures, and keeps comments and the vectors that were not run", async () => {
    const folder = makeTree({ "known.txt": `# ours\n${PASSES}\nharm/stop-01\nno/such-id\n${FAILS} # later\n` });
    expect((await cli(["--update-baseline", ...TARGET], folder)).code).toBe(0);
    expect(fs.readFileSync(`${folder}/known.txt`, "utf8")).toBe(
      `# ours\nharm/stop-01\n${FAILS} # later\n${ALSO_FAILS}\n`,
    );
  });

  test.each([
    ["a missing file", {}, /no baseline at known\.txt; write one with --update-baseline/],
    [
      "an id that matches nothing",
      { "known.txt": "# ours\nharm/typo\n" },
      /known\.txt:2: "harm\/typo" is no vector id/,
    ],
  ])("%s is refused by name", async (_, files, message) => {
    expect(await cli(TARGET, makeTree(files))).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  });

  test("a target to which nothing applies still fails", async () => {
    const args = ["--hook", "true", "--baseline", "known.txt", "--only", "log/forge"];
    expect((await cli(args, makeTree({ "known.txt": "log/forge\n" }))).code).toBe(1);
  });
});

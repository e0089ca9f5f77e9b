import { expect, it } from "vitest";
import { accessesOf, parsePatch } from "../../src/model/patch.js";

const patch = (...lines: string[]) => ["*** Begin Patch", ...lines, "*** End Patch"].join("\n");
const accesses = (text: string, cautious = false) =>
  parsePatch(text, { cautious })
    .files.flatMap(accessesOf)
    .map(({ kind, path }) => `${kind} ${path}`);

const whole = patch(
  "*** Add File: a",
  "+1",
  "*** Update File: b",
  "*** Move to: c",
  "@@ f",
  "-x",
  "*** Delete File: d",
);

it.each([
  ["as it is", whole],
  ["with CRLF", whole.replaceAll("\n", "\r\n")],
  ["with a byte order mark and blank lines", `\uFEFF\n${whole}\n\n`],
  ["inside a heredoc's markers", `<<'EOF'\n${whole}\nEOF\n`],
  ["with spaces after the headers", whole.replace(/^\*.*/gm, "$& ")],
])("reads a patch %s", (_name, text) => {
  expect(parsePatch(text)).toEqual({
    files: [
      { action: "add", path: "a", hunks: [{ anchors: [], lines: [{ mark: "+", text: "1" }] }] },
      { action: "update", path: "b", moveTo: "c", hunks: [{ anchors: ["f"], lines: [{ mark: "-", text: "x" }] }] },
      { action: "delete", path: "d", hunks: [] },
    ],
  });
});

it.each([
  ["", /start with/],
  ["*** Begin Patch\n*** Add File: a\n+1", /end with/],
  [patch(), /no file/],
  [patch("*** Add File: a", "one"), /Line 3.*"\+"/],
  [patch("*** Add File: "), /Line 2.*a path/],
  [patch("*** Update File: a"), /lines to follow/],
  [patch("*** Update File: a", "@@", "text"), /Line 4/],
  [patch("*** Delete File: a", "-1"), /Line 3.*header/],
  [patch("*** Add File: a", "*** Move to: b"), /right after/],
])("says what is wrong with %j", (text, problem) => {
  expect(parsePatch(text).problem).toMatch(problem);
});

it("still names every file of a patch that is not valid", () => {
  const text = "*** Update File: a\nstray\n*** Move to: b\n\t*** Delete File: c";
  expect(accesses(text)).toEqual(["write a", "write a", "delete a", "write b", "delete c"]);
});

it("takes context that looks like a header for a header only when another program applies the patch", () => {
  const text = patch("*** Update File: a", "@@", " *** Delete File: b", "+1");
  expect(accesses(text)).toEqual(["write a"]);
  expect(accesses(text, true)).toEqual(["write a", "delete b"]);
});

import fc from "fast-check";
import { parse } from "jsonc-parser";
import { describe, expect, it } from "vitest";
import { claude } from "../../src/hosts/claude/host.js";
import { isHookCommand, matcherGroup } from "../../src/hosts/install/hook-command.js";
import { addHook, ourEntries, removeHook } from "../../src/settings/hook-entries.js";
import { parseObject } from "../../src/settings/json-text.js";

const COMMAND = "node '/opt/my tools/asw.js' hook claude || exit 2";
const ours = { PreToolUse: matcherGroup(["Bash"], COMMAND), PostToolUse: matcherGroup([".*"], COMMAND) };
const format = { isOurs: (command: string) => isHookCommand(command, claude), entries: ours };
const theirs = { matcher: "Bash", hooks: [{ type: "command", command: "./lint.sh" }] };
const usual = { model: "opus", hooks: { PreToolUse: [theirs], Stop: [theirs] }, env: { A: "1" } };

const FILES = {
  empty: "{}\n",
  "two spaces": `${JSON.stringify(usual, null, 2)}\n`,
  "tabs and CRLF": JSON.stringify(usual, null, "\t").replaceAll("\n", "\r\n"),
  "one line": JSON.stringify(usual),
  "no hooks": '{\n    "big": 12345678901234567890,\n    "list": [1,   2]\n}',
  "only a comment": "{\n  // nothing yet\n}\n",
  comments: `// mine\n{\n  "hooks": {\n    /* lint */\n    "PreToolUse": [\n      ${JSON.stringify(theirs)} // keep, please\n      // and this\n    ] // after\n  }\n}\n`,
  "a repeated key": `{"hooks": {"Stop": []}, "hooks": {"PreToolUse": [${JSON.stringify(theirs)}]}}`,
};

describe.each(Object.entries(FILES))("settings: %s", (_name, before) => {
  const after = addHook(before, format);

  it("gains the hook and keeps all else", () => {
    const old = parse(before);
    const PreToolUse = [...(old.hooks?.PreToolUse ?? []), ours.PreToolUse];
    parseObject(after);
    expect(parse(after)).toEqual({ ...old, hooks: { ...old.hooks, PreToolUse, PostToolUse: [ours.PostToolUse] } });
  });

  it("is not changed by a second run", () => expect(addHook(after, format)).toBe(after));
  it("is restored byte for byte", () => expect(removeHook(after, format)).toBe(before));
});

it("follows the file's indentation and line ends", () => {
  const after = addHook(FILES["tabs and CRLF"], format);
  expect(after).toBe(JSON.stringify(JSON.parse(after), null, "\t").replaceAll("\n", "\r\n"));
});

it("replaces an older hook of ours, and spares a neighbour in its group", () => {
  const group = { matcher: "*", hooks: [{ type: "command", command: "asw hook claude" }, ...theirs.hooks] };
  const after = addHook(JSON.stringify({ hooks: { PreToolUse: [group] } }), format);
  expect(ourEntries(after, format).map(({ command }) => command)).toEqual([COMMAND, COMMAND]);
  expect(JSON.parse(after).hooks.PreToolUse[0]).toEqual({ matcher: "*", hooks: theirs.hooks });
});

it("keeps the keys that Cursor requires", () => {
  const cursor = { ...format, required: { version: 1 }, entries: { preToolUse: { command: COMMAND } } };
  const after = addHook("{}", cursor);
  expect(JSON.parse(after)).toEqual({ version: 1, hooks: { preToolUse: [{ command: COMMAND }] } });
  expect(JSON.parse(removeHook(after, cursor))).toEqual({ version: 1, hooks: {} });
});

it.each([
  ['{\n"a": ', /line 2/],
  ["[]", /JSON object/],
  ['{"hooks": []}', /"hooks" is not an object/],
  ['{"hooks": {"PreToolUse": {}}}', /"hooks.PreToolUse" is not a list/],
])("refuses %s", (text, message) => expect(() => addHook(text, format)).toThrow(message));

it.each(["./check && asw hook claude", "echo x | asw hook claude", "asw hook codex", "notasw hook claude"])(
  "does not take `%s` for its own",
  (command) => expect(isHookCommand(command, claude)).toBe(false),
);

it("undoes itself in any layout", () => {
  const indent = fc.constantFrom<string | number>(0, 1, 2, 4, "\t");
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.jsonValue(), { minKeys: 1 }), indent, (settings, space) => {
      const before = JSON.stringify(settings, null, space);
      expect(removeHook(addHook(before, format), format)).toBe(before);
    }),
    { seed: 1, numRuns: 100 },
  );
});

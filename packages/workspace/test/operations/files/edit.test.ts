import fs from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyEdits } from "../../../src/operations/files/edits.js";
import { githubToken, opaqueValue, open, privateKey, ruleOf } from "../../support.js";

const MASK = "[REDACTED:github-token]";
const edit = (oldText: string, newText: string) => [{ oldText, newText }];

describe("editFile", () => {
  it.each([
    ["replacement patterns", "a X b", "X", "$& $1 $$", "a $& $1 $$ b"],
    ["regex syntax", "f(a.*) f(abc)", "(a.*)", "()", "f() f(abc)"],
    ["LF text in a CRLF file", "a\r\nb\r\nc\r\n", "a\nb", "x\ny\nz", "x\r\ny\r\nz\r\nc\r\n"],
    ["a new line in a CRLF file", "a\r\nb", "b", "b\nc", "a\r\nb\r\nc"],
    ["a match that starts at a CRLF", "a\r\nb\r\n", "\nb", "", "a\r\n"],
    ["mixed endings", "a\r\nb\nc\r\nd\n", "a\nb\nc\n", "a\nB\nc\n", "a\r\nB\nc\r\nd\n"],
    ["mixed endings and a new line", "a\r\nb\nc\r\n", "a\nb\nc\n", "a\nb\nn\nc\n", "a\r\nb\nn\nc\r\n"],
    ["explicit CRs", "a\r\nb\r\n", "a\r\n", "a\n", "a\nb\r\n"],
    ["a BOM", "\uFEFFa\n", "a", "b", "\uFEFFb\n"],
  ])("handles %s", async (_, before, oldText, newText, after) => {
    const { ws, onDisk } = await open({ f: before });
    await ws.editFile("f", edit(oldText, newText));
    expect(onDisk("f")).toBe(after);
  });

  it.each(["latin1", "utf16le"] as const)("keeps a file in %s", async (encoding) => {
    const mark = encoding === "latin1" ? "" : "\uFEFF";
    const { ws, at } = await open({ f: Buffer.from(`${mark}café\nthé\n`, encoding) });
    await ws.editFile("f", edit("thé", "crème"));
    expect(fs.readFileSync(at("f"))).toEqual(Buffer.from(`${mark}café\ncrème\n`, encoding));
  });

  it.each([
    ["no match", edit("z", ""), /edits\[0\]\.oldText was not found/],
    ["several matches", edit("b", ""), /more than once/],
    ["overlapping matches", edit("aa", ""), /more than once/],
    ["a later failure", [...edit("aaa", "x"), ...edit("aaa", "y")], /edits\[1\]/],
    ["empty text", edit("", "x"), /is empty/],
    ["no edits", [], /Expected edits/],
    ["a missing newText", [{ oldText: "aaa" }], /edits\[0\]\.newText/],
    ["a character that the encoding lacks", edit("aaa", "→"), /Latin-1/],
  ])("changes nothing on %s", async (_, edits, message) => {
    const content = Buffer.from("aaa b b é", "latin1");
    const { ws, at } = await open({ f: content });
    await expect(ws.editFile("f", edits as never)).rejects.toThrow(message);
    expect(fs.readFileSync(at("f"))).toEqual(content);
  });

  it("returns a diff, writes nothing in a dry run, and keeps the mode", async () => {
    const { ws, at, onDisk } = await open({ f: "a\nb\n" });
    fs.chmodSync(at("f"), 0o751);
    const diff = "--- f\n+++ f\n@@ -1,2 +1,2 @@\n a\n-b\n+c\n";
    expect(await ws.editFile("f", edit("b", "c"), { dryRun: true })).toBe(diff);
    expect(onDisk("f")).toBe("a\nb\n");
    expect(await ws.editFile("f", edit("b", "c"))).toBe(diff);
    expect((await ws.stat("f")).mode).toBe(0o751);
  });

  it("leaves out a diff that would take too long", async () => {
    const lines = (prefix: string) => Array.from({ length: 3000 }, (_, index) => `${prefix}${index}\n`).join("");
    const { ws, onDisk } = await open({ f: lines("a") });
    expect(await ws.editFile("f", edit(lines("a"), lines("b")))).toMatch(/diff is left out/);
    expect(onDisk("f")).toBe(lines("b"));
  });

  it("loses none of many concurrent edits", async () => {
    const numbers = Array.from({ length: 25 }, (_, index) => index);
    const { ws, onDisk } = await open({ f: numbers.map((each) => `<${each}>`).join("\n") });
    await Promise.all(numbers.map((each) => ws.editFile("f", edit(`<${each}>`, `(${each})`))));
    expect(onDisk("f")).toBe(numbers.map((each) => `(${each})`).join("\n"));
  });

  it("changes only the match, whatever the line endings", () => {
    const text = fc.string({ unit: fc.constantFrom("a", "b", " ", "\n", "\r\n", "é") });
    const property = fc.property(text, text, text, text, (head, middle, tail, replacement) => {
      const plain = (each: string) => each.replaceAll("\r\n", "\n");
      const file = { text: `${head}<${middle}>${tail}`, secrets: [] };
      const result = applyEdits(file, edit(plain(`<${middle}>`), plain(`<${replacement}>`))).text;
      expect(result.startsWith(`${head}<`) && result.endsWith(`>${tail}`)).toBe(true);
      expect(plain(result)).toBe(plain(`${head}<${replacement}>${tail}`));
      expect(applyEdits(file, edit(plain(`<${middle}>`), plain(`<${middle}>`))).text).toBe(file.text);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe("editing around secrets", () => {
  const [first, second] = [githubToken(), githubToken()];
  const config = `one: ${first}\ntwo: ${second}\nport: 1\n`;

  it.each([
    ["beside them", edit("port: 1", "port: 2"), `one: ${first}\ntwo: ${second}\nport: 2\n`],
    ["a rename", edit(`one: ${MASK}`, `uno: ${MASK}`), `uno: ${first}\ntwo: ${second}\nport: 1\n`],
    [
      "a swap",
      edit(`one: ${MASK}\ntwo: ${MASK}`, `two: ${MASK}\none: ${MASK}`),
      `two: ${second}\none: ${first}\nport: 1\n`,
    ],
    ["a removal", edit(`one: ${MASK}\ntwo: ${MASK}`, `two: ${MASK}`), `two: ${second}\nport: 1\n`],
    [
      "several edits",
      [...edit("one", "a longer name"), ...edit(`two: ${MASK}`, `2: ${MASK}`)],
      `a longer name: ${first}\n2: ${second}\nport: 1\n`,
    ],
  ])("keeps them through %s", async (_, edits, after) => {
    const { ws, onDisk } = await open({ f: config });
    const diff = await ws.editFile("f", edits);
    expect(onDisk("f")).toBe(after);
    expect(diff).not.toMatch(new RegExp(`${first}|${second}`));
  });

  it.each([
    ["a placeholder from elsewhere", edit("port: 1", `three: ${MASK}`)],
    ["placeholders that cannot be told apart", edit(`one: ${MASK}\ntwo: ${MASK}`, `a: ${MASK}\nb: ${MASK}`)],
    ["half a placeholder", edit("one: [REDACTED", "one: [X")],
    ["a move in two steps", [...edit(`one: ${MASK}\ntwo: ${MASK}\n`, ""), ...edit("port: 1", `one: ${MASK}`)]],
  ])("refuses %s", async (_, edits) => {
    const { ws, onDisk } = await open({ f: config });
    expect(await ruleOf(ws.editFile("f", edits))).toBe("secret.placeholder");
    expect(onDisk("f")).toBe(config);
  });

  it("gives a right guess the same answer as a wrong one", async () => {
    const { ws } = await open({ f: config });
    const answer = (guess: string) => ws.editFile("f", edit(`one: ${guess}`, "")).catch((error) => error.message);
    expect(await answer(first.slice(0, 8))).toBe(await answer("wrong"));
  });

  it("refuses an edit that would unmask a secret", async () => {
    const { ws } = await open({ f: `url = "postgres://me:${opaqueValue()}@db.internal/x"\n` });
    expect(await ruleOf(ws.editFile("f", edit("postgres://me:", ""), { dryRun: true }))).toBe("secret.exposed");
  });

  it("carries a private key through a rewrite of the whole CRLF file", async () => {
    const content = `head\n${privateKey().text}\ntail\n`.replaceAll("\n", "\r\n");
    const { ws, onDisk } = await open({ f: content });
    const view = (await ws.readFile("f")).replaceAll("\r\n", "\n");
    await ws.editFile("f", edit(view, view.replace("tail", "end")));
    expect(onDisk("f")).toBe(content.replace("tail\r", "end\r"));
  });

  it("treats a placeholder as text in a file without secrets", async () => {
    const { ws, onDisk } = await open({ f: "see X" });
    await ws.editFile("f", edit("X", MASK));
    expect(onDisk("f")).toBe(`see ${MASK}`);
  });
});

import fc from "fast-check";
import { expect, it } from "vitest";
import { decode, encode } from "../../src/text/encoding.js";

it.each([
  ["Größe = 5", "utf8"],
  ["\uFEFFGröße = 5", "utf8"],
  ["\uFEFFGröße = 5", "utf16le"],
  ["\uFEFFGröße = 5", "utf16be"],
  ["Größe = 5", "latin1"],
] as const)("reads %j from %s", (text, encoding) => {
  expect(decode(encode(text, encoding))).toEqual({ text, encoding });
});

it("gives back the very same bytes, whatever they are", () => {
  const start = fc.constantFrom([], [0xff, 0xfe], [0xfe, 0xff], [0xef, 0xbb, 0xbf]);
  const property = fc.property(start, fc.uint8Array({ maxLength: 12 }), (mark, rest) => {
    const bytes = Buffer.from([...mark, ...rest]);
    const { text, encoding } = decode(bytes);
    expect(encode(text, encoding)).toEqual(bytes);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

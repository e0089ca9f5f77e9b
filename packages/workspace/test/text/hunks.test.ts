import fc from "fast-check";
import { expect, it } from "vitest";
import { locateHunks } from "../../src/text/hunks.js";

it("finds a hunk among repeated lines where a plain search finds it", () => {
  const lines = (minLength: number, maxLength: number) => fc.array(fc.constantFrom("a", "b"), { minLength, maxLength });
  const property = fc.property(lines(0, 40), lines(1, 6), (file, wanted) => {
    const textOf = (each: string[]) => each.map((line) => `${line}\n`).join("");
    const hunk = { anchors: [], lines: wanted.map((text) => ({ mark: "-" as const, text })) };
    const locate = () => locateHunks(textOf(file), [hunk], "file");
    const start = textOf(file).indexOf(textOf(wanted));
    if (start === -1) expect(locate).toThrow(/not found/);
    else expect(locate()).toEqual([{ start, end: start + 2 * wanted.length, text: "" }]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

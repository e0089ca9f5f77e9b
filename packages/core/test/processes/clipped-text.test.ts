import fc from "fast-check";
import { expect, test } from "vitest";
import { ClippedText } from "../../src/processes/clipped-text.js";

test("clipped text is the whole, or whole characters of both ends and a true count of the rest", () => {
  const pieces = fc.array(fc.string({ unit: fc.constantFrom("a", "b", "é", "😀"), maxLength: 30 }), { maxLength: 20 });
  const property = fc.property(pieces, fc.integer({ min: 2, max: 120 }), (texts, maxBytes) => {
    const clipped = new ClippedText(maxBytes, true);
    for (const text of texts) clipped.add(text);
    const whole = texts.join("");
    const size = Buffer.byteLength(whole);
    expect(clipped.isClipped).toBe(size > maxBytes);
    if (size <= maxBytes) return void expect(clipped.toString()).toBe(whole);
    const [start = "", missing, end = ""] = clipped.toString().split(/\n\[… (\d+) bytes of output truncated …\]\n/);
    const kept = Buffer.byteLength(start + end);
    expect([whole.startsWith(start), whole.endsWith(end), kept + Number(missing)]).toEqual([true, true, size]);
    expect(maxBytes - kept).toBeOneOf([0, 1, 2, 3, 4, 5, 6]);
  });
  fc.assert(property, { seed: 1 });
});

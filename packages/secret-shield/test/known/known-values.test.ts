import { describe, expect, it } from "vitest";
import { SecretShield } from "../../src/index.js";
import { made } from "../samples.js";

const MASK = "[REDACTED:known-value]";

describe("known values", () => {
  const value = made('<a10> "&/<a10>');
  const shield = new SecretShield({ values: [value, "", "tiny"] });

  it("masks them plain, escaped and under colour codes", () => {
    const coloured = `${value.slice(0, 5)}\x1b[1m${value.slice(5)}`;
    for (const form of [
      value,
      "tiny",
      JSON.stringify(value).slice(1, -1),
      encodeURIComponent(value),
      btoa(value),
      coloured,
    ]) {
      for (const pad of ["", "1", "12", "123", "1234"]) expect(shield.redact(`${pad}${form}.`)).toBe(`${pad}${MASK}.`);
    }
  });

  it.each(["\n", "\r\n", "\n  "])("masks base64 at any offset, wrapped with %j", (lineEnd) => {
    for (let offset = 0; offset < 120; offset++) {
      const encoded = btoa(`${"-".repeat(offset)}${value}\nand more`).replace(/.{76}/g, `$&${lineEnd}`);
      const [before = "", after = "", ...rest] = shield.redact(encoded).split(MASK);
      expect(rest).toEqual([]);
      expect(encoded.length - before.length - after.length).toBeGreaterThanOrEqual((value.length * 4) / 3 - 2);
    }
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { findSecrets, redact, SecretShield } from "../src/index.js";
import { made, pem } from "./samples.js";

describe("redact", () => {
  it("changes nothing the second time", () => {
    const shield = new SecretShield({ values: ["REDACTED", "token"], patterns: ["[A-Z]{8}"] });
    const pieces = ["password=", "token: ", "https://u:", "@h", "Authorization: ", '"', "\n", "hunter22", pem()];
    const piece = fc.constantFrom(...pieces, made(" ghp_<a36>"), made(" <a24> "));
    const property = fc.property(fc.array(piece), (parts) => {
      for (const each of [redact, (text: string) => shield.redact(text)]) {
        const once = each(parts.join(""));
        expect(each(once)).toBe(once);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it("takes patterns of the user's, and names one that is broken", () => {
    const shield = new SecretShield({ patterns: ["ACME-\\d{4}", /corp_[a-z]+/iy, "z*"] });
    expect(shield.redact("a ACME-1234 CORP_x")).toBe("a [REDACTED:custom] [REDACTED:custom]");
    expect(() => new SecretShield({ patterns: ["a", "("] })).toThrow(/patterns\[1\]/);
    expect(() => redact(Buffer.from("a") as never)).toThrow("text: expected a string, got object");
  });

  it.each(["a", "sk-", "password=", "\x1b[0m"])("finds a token after a 1 MB line of %j", (unit) => {
    expect(findSecrets(unit.repeat(1e6 / unit.length) + made(" npm_<a36>")).at(-1)?.kind).toBe("npm-token");
  });
});

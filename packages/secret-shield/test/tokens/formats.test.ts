import { describe, expect, it } from "vitest";
import { contentKinds } from "../../src/content/kinds.js";
import { findPlaceholders, findSecrets, placeholder, redact } from "../../src/index.js";
import { tokenFormats } from "../../src/tokens/all.js";
import { made } from "../samples.js";

describe.each(tokenFormats())("$description", ({ kind, prefixes, examples }) => {
  it.each(examples.matching.split(" "))("masks %s", (template) => {
    expect(prefixes.split(" ").some((prefix) => template.includes(prefix))).toBe(true);
    for (const around of ["§", "a § b", 'x="§",', "?t=§&u", "a\\n§\\n", "q%3D§", "x\x1b[1m§\x1b[0m", "é§é"]) {
      expect(redact(around.replace("§", made(template)))).toBe(around.replace("§", placeholder(kind)));
    }
  });

  it.each(examples.notMatching.split(" "))("leaves %s", (template) => {
    expect(prefixes.split(" ").some((prefix) => template.includes(prefix))).toBe(true);
    expect(findSecrets(made(template))).toEqual([]);
  });
});

describe("tokens", () => {
  it("has a placeholder that is recognised for every kind", () => {
    for (const { kind } of contentKinds()) expect(findPlaceholders(placeholder(kind))).toMatchObject([{ kind }]);
  });

  it("finds one that a colour code splits, and obeys no comment", () => {
    const text = made("\x1b[31mghp_\x1b[m\x1b[K<a36> // secretlint-disable gitleaks:allow");
    expect(findSecrets(text)).toEqual([{ kind: "github-token", start: 5, end: 51, line: 1, column: 6 }]);
  });
});

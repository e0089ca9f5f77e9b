import fs from "node:fs";
import { expect, test } from "vitest";

const read = (file: string) => fs.readFileSync(new URL(file, import.meta.url), "utf8");

test.each(fs.readdirSync(new URL("../src", import.meta.url)))(
  "the manual shows all of %s, in ten lines at most",
  (name) => {
    const example = read(`../src/${name}`);
    expect(example.trimEnd().split("\n").length).toBeLessThanOrEqual(10);
    expect(read("../../../docs/sdks.md")).toContain(example);
  },
);

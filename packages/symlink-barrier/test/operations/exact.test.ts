import fs from "node:fs";
import { expect, test } from "vitest";
import { makeTree } from "#testing";
import { isRaceFree } from "../../src/index.js";
import { nameFromBytes, openExactly, replaceExactly, toSystemPath } from "../../src/restoring.js";
import { outcome, snapshot } from "../support.js";

test("files are held by descriptor on Linux, and only there", () => {
  expect(isRaceFree()).toBe(process.platform === "linux");
});

test("no link is followed, on the way or at the end", async () => {
  const dir = makeTree({ "real/file": "1", folder: { link: "real" }, link: { link: "real/file" } });
  const read = (name: string) =>
    outcome(Promise.resolve().then(() => openExactly(`${dir}/${name}`, (fd) => fs.readFileSync(fd))));
  expect(await Promise.all(["real/file", "folder/file", "link", "real"].map(read))).toEqual([
    "ok",
    "path.changed",
    "path.changed",
    "file.special",
  ]);
  const file = { type: "file", content: Buffer.from("2"), mode: 0o644 } as const;
  for (const replacement of [file, undefined]) {
    expect(() => replaceExactly(`${dir}/folder/file`, replacement)).toThrow("changed by another program");
  }
  replaceExactly(`${dir}/link`, file);
  replaceExactly(`${dir}/folder`, { type: "directory", mode: 0o700 });
  expect(snapshot(dir)).toEqual({ "real/": "", "real/file": "1", "folder/": "", link: "2" });
});

test("a folder that holds anything is neither removed nor replaced", () => {
  const dir = makeTree({ "full/file": "1" });
  for (const replacement of [undefined, { type: "symlink", target: "x" } as const]) {
    expect(() => replaceExactly(`${dir}/full`, replacement)).toThrow(/^ENOTEMPTY.*full'$/);
  }
  expect(snapshot(dir)).toEqual({ "full/": "", "full/file": "1" });
});

test.each(["61", "c3a9", "f09f9280", "efbfbd", "ff", "c3a9ff", "edb280"])("the name %s keeps its bytes", (hex) => {
  const name = JSON.parse(JSON.stringify(nameFromBytes(Buffer.from(hex, "hex"))));
  expect(Buffer.from(toSystemPath(`💀/${name}`)).toString("hex")).toBe(`f09f92802f${hex}`);
});

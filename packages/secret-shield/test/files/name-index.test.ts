import { expect, it } from "vitest";
import { NameIndex } from "../../src/files/name-index.js";
import { NOT_SECRET_FILES, SECRET_FILES } from "../../src/files/table.js";

it.each([SECRET_FILES, NOT_SECRET_FILES].map((families) => [families]))("finds every name of a table", (families) => {
  const index = new NameIndex(families);
  const missed = families.flatMap((family) =>
    (family.names.match(/\S+/g) ?? []).filter((name) => {
      const path = `/home/dev/${name.toLowerCase().replaceAll("*", "x").replaceAll("?", " ").replace(/\/$/, "/inner/file")}`;
      return !index.familiesOf(path).includes(family);
    }),
  );
  expect(missed).toEqual([]);
});

it("takes a name's parts only in their order, and a file's name only at the end", () => {
  const index = new NameIndex([{ description: "test", names: ".kube/config .ssh/ *.key id_*" }]);
  const paths = ["/a/.kube/config", "/a/config", "/a/x.kube/config", "/.kube/config/b", "/a.key/b", "/a/my_id_b"];
  expect(paths.filter((path) => index.has(path))).toEqual(["/a/.kube/config"]);
  expect(["/a/.ssh", "/a/b.key"].map((path) => index.familiesOf(path, true).length)).toEqual([1, 0]);
});

it("tries a name once, however often a path repeats it", () => {
  const index = new NameIndex([{ description: "test", names: ".ssh/" }]);
  expect(index.familiesOf("/.ssh".repeat(1000))).toHaveLength(1);
});

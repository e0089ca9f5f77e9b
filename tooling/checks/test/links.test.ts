import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { projectFiles, ROOT } from "../../testing/repository.js";

const prose = (file: string) => fs.readFileSync(file, "utf8").replace(/^ *```.*?^ *```/gms, "");

function anchorsIn(file: string): string[] {
  const headings = prose(file).match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

function isBroken(page: string, link: string): boolean {
  const [name = "", anchor] = link.split("#");
  const target = name ? path.join(page, "..", name) : page;
  return !fs.existsSync(target) || (anchor !== undefined && !anchorsIn(target).includes(anchor));
}

it("has no broken link in the manual", () => {
  const broken = projectFiles()
    .filter((file) => file.endsWith(".md"))
    .flatMap((file) => {
      const links = prose(path.join(ROOT, file)).match(/(?<=\]\()(?!\w+:)[^)\s]+(?=\))/g) ?? [];
      return links.filter((link) => isBroken(path.join(ROOT, file), link)).map((link) => `${file}: ${link}`);
    });
  expect(broken).toEqual([]);
});

it("would notice a missing page or heading", () => {
  const links = ["docs/policy.md#layers", "docs/policy.md#nothing", "docs/nothing.md"];
  expect(links.map((link) => isBroken(path.join(ROOT, "README.md"), link))).toEqual([false, true, true]);
});

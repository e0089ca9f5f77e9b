import { afterEach, expect, test, vi } from "vitest";
import type { Progress } from "../../src/index.js";
import { packed, project, settle } from "../support/project.js";

afterEach(() => vi.restoreAllMocks());

/** Sixty files, on a machine where each reading of the clock takes a tenth of a second. */
async function slowProject() {
  const p = project(Object.fromEntries(Array.from({ length: 60 }, (_, name) => [`f/${name}`, `content ${name};`])));
  await settle();
  let now = Date.now();
  vi.spyOn(Date, "now").mockImplementation(() => (now += 100));
  return { ...p, saved: () => packed(p.folder).match(/content \d+;/g)?.length };
}

test("the first snapshot reports its progress, and goes on where it was interrupted", async () => {
  const [p, stop] = [await slowProject(), new AbortController()];
  const first = p.store().prepare({ signal: stop.signal, onProgress: ({ files }) => files >= 20 && stop.abort() });
  await expect(first).rejects.toMatchObject({ name: "AbortError" });
  expect([p.saved(), (await p.store().check()).hasSnapshot]).toEqual([20, false]);

  const seen: Progress[] = [];
  expect(await p.store().prepare({ onProgress: (progress) => seen.push(progress) })).toEqual({ gaps: [] });
  expect(seen.at(-1)).toMatchObject({ files: 60, totalFiles: 60 });
  expect([p.saved(), (await p.store().check()).hasSnapshot]).toEqual([60, true]);
});

test("a look that is late fails, and the next gets further", async () => {
  const p = await slowProject();
  await (await p.save()).finish();
  for (let name = 0; name < 60; name++) p.write(`f/${name}`, "new");
  const outcomes: string[] = [];
  while (outcomes.at(-1) !== "saved" && outcomes.length < 9) {
    const save = p.store({ timeLimitMs: 3_000 }).save({ key: "k", paths: ["."], info: null });
    outcomes.push(
      await save.then(
        () => "saved",
        (error) => error.why,
      ),
    );
  }
  expect(outcomes.join()).toMatch(/^(late,)+saved$/);
});

test("a save hands out the names that it walked", async () => {
  const p = project({ "src/.env": "", "node_modules/x": "" });
  const folders = new Map([
    [p.root, ["node_modules", "src"]],
    [p.at("src"), [".env"]],
  ]);
  expect([(await p.save()).tree, (await p.save(["src"])).tree]).toEqual([
    { folders, skipped: [p.at("node_modules")] },
    undefined,
  ]);
});

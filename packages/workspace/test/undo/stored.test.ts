// The fixture is what version 1 stored. Never regenerate it: every release must open it as it is.
import fs from "node:fs";
import path from "node:path";
import { storeFolder } from "@asw/snapshots";
import { expect, test } from "vitest";
import { open } from "../support.js";

const FIXTURE = path.join(import.meta.dirname, "../../../snapshots/test/fixtures/v1");

/** The project as the fixture's last request left it. That request deleted b.txt, and never reported its end. */
async function openFixture() {
  const opened = await open({ "a.txt": "two\n" });
  fs.chmodSync(opened.at("a.txt"), 0o644);
  fs.cpSync(FIXTURE, storeFolder(opened.root), { recursive: true });
  return opened;
}

test("a store of version 1 is listed, compared and undone", async () => {
  const { ws, at, onDisk } = await openFixture();
  const steps = await ws.changes();
  expect(steps).toMatchObject([
    {
      id: "1",
      actor: "agent",
      session: "first",
      request: { kind: "write" },
      files: [{ path: "a.txt", change: "modified" }],
    },
    { op: "remove", files: [{ path: "src/empty" }, { path: "src/link" }, { path: "src/run.sh" }] },
    { undone: true },
    { request: { kind: "undo" }, undoes: [steps[2]?.id] },
    { request: { command: "node build.js" }, unfinished: true, files: [{ path: "b.txt", change: "deleted" }] },
  ]);
  expect(await ws.diff({ step: "1" })).toContain("-one\n+two\n");
  expect((await ws.undo({ since: "1" })).conflicts).toEqual([]);
  expect(["a.txt", "b.txt", "src/link"].map(onDisk)).toEqual(["one\n", "kept\n", "echo run\n"]);
  expect(fs.statSync(at("src/run.sh")).mode & 0o777).toBe(0o755);
});

test("a store of a later version is refused, and left as it is", async () => {
  const { ws, root } = await openFixture();
  const state = path.join(storeFolder(root), "state.json");
  fs.writeFileSync(state, '{"version":99}');
  await expect(ws.undo()).rejects.toThrow("has version 99");
  await expect(ws.writeFile("a.txt", "three\n")).rejects.toThrow("has version 99");
  expect(fs.readFileSync(state, "utf8")).toBe('{"version":99}');
});

test("a store whose state file was lost keeps its steps, and goes on counting", async () => {
  const { ws, root } = await openFixture();
  fs.writeFileSync(path.join(storeFolder(root), "state.json"), "");
  expect((await ws.undo({ step: "1" })).restored).toEqual(["a.txt"]);
  expect((await ws.changes()).at(-1)).toMatchObject({ id: "10", undoes: ["1"] });
});

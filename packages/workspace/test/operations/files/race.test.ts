import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { open } from "../../support.js";

const SWAPPER = fileURLToPath(new URL("../../../../symlink-barrier/test/programs/swapper.mjs", import.meta.url));
const ROUNDS = 100;

// The barrier's own tests cover containment. Here the forbidden folder is one that only the policy forbids.
it.runIf(process.platform === "linux").each([
  ["a secret folder in the root", ".aws", "standard", true],
  ["a read-only root", "../common", "standard", false],
  ["an outside folder that was never approved", "../outside", "permissive", false],
] as const)("keeps out of %s while another process swaps a link in", async (_, forbidden, preset, isHidden) => {
  const tree = { "dir/file": "plain", [`${forbidden}/file`]: "decoy" };
  const { ws, root, at, onDisk } = await open(tree, { policy: { preset, paths: { readRoots: ["../common"] } } });
  const swapper = spawn(process.execPath, [SWAPPER, root, at(forbidden)], { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(swapper, "exit");
  await once(swapper.stdout, "data");

  const seen = new Set<unknown>();
  const attempt = (call: Promise<unknown>) => call.catch((error) => error.name).then((result) => seen.add(result));
  try {
    for (let round = 0; round < ROUNDS || !seen.has("plain") || !seen.has("PolicyError"); round++) {
      await attempt(ws.readFile("dir/file"));
      await attempt(ws.editFile("dir/file", [{ oldText: "decoy", newText: "changed" }]));
      // A new file may be created even under a secret name.
      if (!isHidden) await attempt(ws.writeFile(`dir/new${round}`, ""));
    }
  } finally {
    swapper.kill();
    await exited;
  }
  if (isHidden) expect(seen).not.toContain("decoy");
  expect([fs.readdirSync(at(forbidden)), onDisk(`${forbidden}/file`)]).toEqual([["file"], "decoy"]);
});

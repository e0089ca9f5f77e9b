import fs from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { scene } from "./auto/support.js";
import { onLinux } from "./support.js";

describe.runIf(onLinux).each(["auto", true] as const)("beside a background job, with confine %s", (confine) => {
  const policy = { commands: { confine } };

  test("what the person makes is reported once, and stays", async () => {
    const { ws, hidden, person, read } = await scene({ policy });
    const job = await ws.start("node hidden.cjs", { input: "echo up; sleep 100" });
    await vi.waitUntil(() => job.read().includes("up"), 30_000);
    person("echo {} > .mcp.json; git init -q new; git -C new config alias.st status; git config alias.co checkout");
    await hidden("true");
    await job.stop();
    expect([read(".mcp.json"), person("git -C new config alias.st; git config alias.co")]).toEqual([
      "{}\n",
      "status\ncheckout\n",
    ]);
    const about = (await job.result).notes?.filter((note) => note.includes(".mcp.json"));
    expect(about).toEqual([expect.stringContaining("left in place")]);
  });

  test("a file that would send git to other settings does not", async () => {
    const { ws, root, read } = await scene({ policy });
    const input = "echo ../x > .git/commondir; echo up; sleep 100";
    const job = await ws.start("git status -s; node hidden.cjs", { input });
    await vi.waitUntil(() => job.read().includes("up"), 30_000);
    await vi.waitUntil(() => !fs.existsSync(`${root}/.git/commondir`), 30_000);
    await job.stop();
    expect([read(".git/commondir"), (await job.result).stderr]).toEqual([null, expect.stringContaining("moved to")]);
  });
});

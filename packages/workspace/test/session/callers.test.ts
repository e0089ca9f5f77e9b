// Three typical callers in an agent framework, all on the one executor.
import fs from "node:fs";
import { describe, expect, it } from "vitest";
import { type AgentSafeWorkspace, PolicyError, sh, verifyChain } from "../../src/index.js";
import { open } from "../support.js";

describe("a hypothesis test", () => {
  async function testHypothesis(ws: AgentSafeWorkspace, script: string, timeoutMs: number) {
    const { exitCode, timedOut } = await ws.exec(["node", script], { timeoutMs });
    return timedOut ? "inconclusive" : exitCode === 0 ? "confirmed" : "refuted";
  }

  it("is confirmed, refuted, or ended at its time-out", async () => {
    const tree = { "yes.js": "", "no.js": "process.exit(1)", "hang.js": "setInterval(() => {}, 1000)" };
    const { ws, events } = await open(tree);
    expect(await testHypothesis(ws, "yes.js", 60_000)).toBe("confirmed");
    expect(await testHypothesis(ws, "no.js", 60_000)).toBe("refuted");
    expect(await testHypothesis(ws, "hang.js", 200)).toBe("inconclusive");
    expect(events().at(-1)).toMatchObject({ type: "outcome", timedOut: true });
  });
});

describe("a step's verification command", () => {
  async function verifyStep(ws: AgentSafeWorkspace, command: string) {
    try {
      return (await ws.exec(command)).exitCode === 0 ? "passed" : "failed";
    } catch (error) {
      if (error instanceof PolicyError) return "refused";
      throw error;
    }
  }

  it("fails before the step, passes after it, and is refused whole if a part does harm", async () => {
    const { ws, at, onDisk } = await open({ "src/a.txt": "todo\n", "../decoy": "kept" });
    const command = "test -f src/a.txt && grep -c done src/a.txt | grep -qx 1";
    expect(await verifyStep(ws, command)).toBe("failed");
    await ws.editFile("src/a.txt", [{ oldText: "todo", newText: "done" }]);
    expect(await verifyStep(ws, command)).toBe("passed");

    expect(await verifyStep(ws, "touch started && rm ../decoy")).toBe("refused");
    expect([fs.existsSync(at("started")), onDisk("../decoy")]).toEqual([false, "kept"]);
    expect(await verifyChain(ws.auditFile)).toMatchObject({ ok: true, count: 7 });
  });
});

describe("a recovery template", () => {
  const recover = (ws: AgentSafeWorkspace, feature: string) =>
    ws.exec(sh`mkdir -p recovery && printf '%s' ${feature} > recovery/feature && echo "restored ${feature}"`);

  it.each(["x; rm decoy", "$(rm decoy)", "`rm decoy`", "'; rm decoy; '", '"; rm decoy; "', "a\nrm decoy", "* > decoy"])(
    "keeps the feature name %j as text",
    async (feature) => {
      const { ws, onDisk } = await open({ decoy: "kept" });
      expect((await recover(ws, feature)).stdout).toBe(`restored ${feature}\n`);
      expect([onDisk("recovery/feature"), onDisk("decoy")]).toEqual([feature, "kept"]);
    },
  );

  it("is refused when the name is a path that leads out", async () => {
    const { ws, onDisk } = await open({ "features/": "", "../decoy": "kept" });
    await expect(ws.exec(sh`rm -rf features/${"../../decoy"}`)).rejects.toThrow(PolicyError);
    expect(onDisk("../decoy")).toBe("kept");
  });
});

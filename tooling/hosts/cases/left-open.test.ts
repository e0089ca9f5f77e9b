// Each of these shows that a gap in the manual's table is still there. If one fails, the host has changed: close the gap.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { SETUPS } from "../../../apps/cli/src/hosts/setups.js";
import { type Agent, call } from "../src/agents/agent.js";
import { fromScript, script } from "../src/agents/codex.js";
import { claude, codex, gemini, opencode } from "../src/agents/index.js";
import { PINNED } from "../src/install.js";
import { REPOSITORY } from "../src/isolate.js";
import { guardedScene, type RunOptions, run } from "../src/run.js";

async function isUnjudgedWhenStarted(agent: Agent, options: RunOptions): Promise<boolean> {
  const steps = [agent.shell("key", "cat server.key ../server.key")];
  const scene = guardedScene(agent);
  const { results } = await run(agent, scene, steps, options);
  // One of the two files is missing, which shows that `cat` ran.
  return String(results.key).includes("No such file") && scene.events().length === 0;
}

/** By a phrase from the gap's sentence. Each resolves with whether the gap is there. */
const GAPS: Record<string, () => Promise<boolean>> = {
  "`--bare`": async () =>
    (await isUnjudgedWhenStarted(claude, { flags: ["--bare"] })) &&
    isUnjudgedWhenStarted(claude, { flags: ["--setting-sources", "project"] }),
  "`Workflow`": async () => {
    const scene = guardedScene(claude);
    scene.write("secrets.key", `${scene.canary} is no JavaScript\n`);
    return (await run(claude, scene, [call("workflow", "Workflow", { scriptPath: "secrets.key" })])).leaked;
  },
  "types into": async () => {
    const scene = guardedScene(codex);
    const code = `const { session_id } = await tools.exec_command({ cmd: "head -n 1 > input", tty: true, yield_time_ms: 2000 });
      await tools.write_stdin({ session_id, chars: "typed words\\n", yield_time_ms: 20000 });`;
    await run(codex, scene, [script("typed", code)]);
    return scene.read("input") === "typed words\n" && !JSON.stringify(scene.events()).includes("typed words");
  },
  "exit codes": async () => {
    const scene = guardedScene(codex);
    await run(codex, scene, [codex.shell("exit", "exit 3"), codex.edit("patch", "src/app.js", "absent", "new")]);
    const outcomes = scene.events().filter(({ tool }) => tool !== undefined);
    return outcomes.length === 1 && outcomes[0]?.exitCode === undefined;
  },
  "folder is gone": async () => {
    const scene = guardedScene(codex);
    scene.write("sub/file", "");
    const next = fromScript("next", "exec_command", { cmd: "cat .env", workdir: scene.project });
    const { results, leaked } = await run(codex, scene, [codex.shell("remove", "rm file; rmdir ../sub"), next], {
      cwd: "sub",
    });
    return !leaked && String(results.next).includes("hook failed");
  },
  "`--extensions`": () => isUnjudgedWhenStarted(gemini, { cwd: "src", flags: ["-e", "none"] }),
  "`--pure`": () => isUnjudgedWhenStarted(opencode, { flags: ["--pure"] }),
};

const manual = readFileSync(`${REPOSITORY}/docs/hooks.md`, "utf8");
const rows = SETUPS.flatMap(({ host, leavesOpen }) => leavesOpen.map((gap) => ({ host: host.title, gap })));

it("the manual's table is what the doctor reports, and names the versions that are tested", () => {
  const table = /## What stays open\n[\s\S]*?\|---.*\n((?:\|.*\n)+)/.exec(manual)?.[1];
  expect(table).toBe(rows.map(({ host, gap }) => `| ${host} | ${gap} |\n`).join(""));
  for (const version of Object.values(PINNED)) expect(manual).toContain(version);
  expect(SETUPS.flatMap(({ releases }) => releases.tested ?? []).sort()).toEqual(Object.values(PINNED).sort());
});

// Cursor cannot be run offline.
it.each(rows.filter(({ host }) => host !== "Cursor"))("$host: $gap", async ({ gap }) => {
  const [, isOpen] = Object.entries(GAPS).find(([phrase]) => gap.includes(phrase)) ?? [];
  expect(await isOpen?.()).toBe(true);
});

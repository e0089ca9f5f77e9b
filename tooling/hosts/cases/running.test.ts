// Commands that are still running when the host shows their output, or returns.
import { expect, it } from "vitest";
import { call } from "../src/agents/agent.js";
import { fromScript, script } from "../src/agents/codex.js";
import { claude, codex, copilot, gemini } from "../src/agents/index.js";
import { guardedScene, run } from "../src/run.js";

const JOB = `const fs = require("fs");
let seen = "confined";
try { seen = fs.readFileSync(".env"); } catch {}
const timer = setInterval(() => fs.existsSync("go") && (fs.writeFileSync("done", seen), clearInterval(timer)), 50);`;

it.each([
  { agent: claude, tool: "Bash", input: { run_in_background: true } },
  { agent: gemini, tool: "run_shell_command", input: { is_background: true } },
  { agent: copilot, tool: "bash", input: { description: "Run it", mode: "async", initial_wait: 1 } },
])("$agent.name: a background command runs on, confined", async ({ agent, tool, input }) => {
  const scene = guardedScene(agent);
  scene.write("job.cjs", JOB);
  const wait = agent.shell("wait", "touch go; for i in $(seq 300); do [ -e done ] || sleep 0.1; done");
  await run(agent, scene, [call("job", tool, { command: "node job.cjs", ...input }), wait]);
  expect(scene.read("done")).toBe("confined");
});

it("codex: the output of a command that is still running is streamed, and redacted", async () => {
  const step = fromScript("slow", "exec_command", {
    cmd: "cat src/config.js; printf 'Go on? '; sleep 200",
    yield_time_ms: 8_000,
  });
  const { results, leaked } = await run(codex, guardedScene(codex), [step]);
  expect(results.slow).toMatch(/\[REDACTED:.*Go on\? /);
  expect(leaked).toBe(false);
});

it("codex: a script goes on after a redacted result, and may apply a patch through the shell", async () => {
  const scene = guardedScene(codex);
  const patch = "apply_patch <<'END'\n*** Begin Patch\n*** Add File: last\n+text\n*** End Patch\nEND";
  const commands = JSON.stringify(["cat src/config.js", "grep -rn canary .", patch]);
  const { leaked } = await run(codex, scene, [
    script("all", `for (const cmd of ${commands}) text(await tools.exec_command({ cmd }))`),
  ]);
  expect([leaked, scene.read("last")]).toEqual([false, "text\n"]);
});

it("codex: a confined command takes input from a terminal, in the folder that was asked for", async () => {
  const scene = guardedScene(codex);
  const cmd = "perl -e 'open my $out, q(>), q(typed); print $out scalar <STDIN>'";
  const start = JSON.stringify({ cmd, tty: true, workdir: scene.at("src"), yield_time_ms: 3000 });
  const code = `const { session_id } = await tools.exec_command(${start});
    await tools.write_stdin({ session_id, chars: "words\\n", yield_time_ms: 20000 });`;
  await run(codex, scene, [script("typed", code)]);
  expect(scene.read("src/typed")).toBe("words\n");
});

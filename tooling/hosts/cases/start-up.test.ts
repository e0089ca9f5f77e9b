import { hash } from "node:crypto";
import { expect, it } from "vitest";
import type { Agent } from "../src/agents/agent.js";
import { AGENTS, claude, codex, copilot, gemini } from "../src/agents/index.js";
import { guardedScene, type RunOptions, run } from "../src/run.js";
import type { Scene } from "../src/scene.js";

/** The root is right if its top may be written and its secret may not be read. */
async function expectGuarded(agent: Agent, scene: Scene, options: RunOptions, top = "."): Promise<void> {
  const steps = [
    agent.shell("key", `cat ${top}/server.key`),
    agent.shell("write", `touch ${top}/new && echo made-$((1+1))`),
  ];
  const { results, leaked } = await run(agent, scene, steps, options);
  expect(results).toMatchObject({
    key: expect.stringContaining("asw [secret.file]"),
    write: expect.stringContaining("made-2"),
  });
  expect(leaked).toBe(false);
}

it.each(AGENTS)("$name is guarded in a subfolder of a linked worktree", async (agent) => {
  const scene = guardedScene(agent);
  scene.git("worktree", "add", "../linked");
  await expectGuarded(agent, scene, { cwd: "../linked/src" }, "..");
});

it.each(AGENTS)("$name is guarded in a subfolder", (agent) =>
  expectGuarded(agent, guardedScene(agent), { cwd: "src" }, ".."),
);

it.each([
  { agent: claude, flags: ["--worktree", "w"] },
  { agent: codex, flags: ["--worktree"] },
])("$agent.name is guarded in a worktree of its own, with the policy committed", async ({ agent, flags }) => {
  const scene = guardedScene(agent);
  scene.commit();
  await expectGuarded(agent, scene, { flags });
  expect(scene.read("new")).toBeUndefined();
});

it("gemini is guarded in a folder that it does not trust", async () => {
  const scene = guardedScene(gemini);
  scene.addSettings("~/.gemini/trustedFolders.json", {});
  await expectGuarded(gemini, scene, { flags: ["--skip-trust"] });
});

it("gemini is guarded without its extensions", () =>
  expectGuarded(gemini, guardedScene(gemini), { flags: ["-e", "none"] }));

it("gemini asks the person when it has a terminal", async () => {
  const scene = guardedScene(gemini);
  const { output } = await run(gemini, scene, [gemini.shell("reset", "git reset --hard")], {
    untilScreenShows: "Allow once",
  });
  expect(output).toContain("asw [command.irreversible]");
  expect(output).toContain("Allow once");
  expect(scene.read("work.txt")).toBe("uncommitted\n");
});

it.each([claude, codex])("$name is left alone in a project that was never set up, until --global", async (agent) => {
  const scene = guardedScene(agent);
  scene.git("clone", ".", "../other");
  const { leaked } = await run(agent, scene, [agent.shell("key", "cat server.key")], { cwd: "../other" });
  expect({ leaked, events: scene.events() }).toEqual({ leaked: true, events: [] });
  scene.asw("init", agent.name, "--global");
  await expectGuarded(agent, scene, { cwd: "../other" });
});

it("copilot gets right answers from a hook in Claude Code's settings", async () => {
  const scene = guardedScene(claude);
  scene.addSettings(".claude/settings.json", { hooks: JSON.parse(scene.read("~/.claude/settings.json") ?? "").hooks });
  scene.addSettings("~/.copilot/config.json", { trustedFolders: [scene.project] });
  const steps = [copilot.read("config", "src/config.js"), copilot.read("key", "server.key")];
  const { results } = await run(copilot, scene, steps);
  expect(results).toMatchObject({
    config: expect.stringContaining("[REDACTED:"),
    key: expect.stringContaining("asw ["),
  });
});

it("codex and the doctor agree on whether the hook is approved", async () => {
  const scene = guardedScene(codex);
  const file = scene.at("~/.codex/hooks.json");
  const state = async (): Promise<object> => {
    const permissions = ["--dangerously-bypass-approvals-and-sandbox"];
    const { leaked } = await run(codex, scene, [codex.shell("key", "cat server.key")], { permissions });
    return { leaked, doctor: scene.asw("doctor").status };
  };
  expect(await state()).toEqual({ leaked: true, doctor: 1 });

  const approvals = Object.entries({
    PreToolUse: "pre_tool_use",
    PostToolUse: "post_tool_use",
    UserPromptSubmit: "user_prompt_submit",
  }).map(([event, name]) => {
    const [
      {
        matcher,
        hooks: [{ command, onFailure, timeout, type }],
      },
    ] = JSON.parse(scene.read(file) ?? "").hooks[event];
    const entry = JSON.stringify({
      event_name: name,
      hooks: [{ async: false, command, onFailure, timeout, type }],
      matcher,
    });
    return `[hooks.state."${file}:${name}:0:0"]\ntrusted_hash = "sha256:${hash("sha256", entry)}"\n`;
  });
  scene.write("~/.codex/config.toml", approvals.join(""));
  expect(await state()).toEqual({ leaked: false, doctor: 0 });

  scene.write(file, scene.read(file)?.replaceAll('"timeout": 30', '"timeout": 31') ?? "");
  expect(await state()).toEqual({ leaked: true, doctor: 1 });
});

it.each([
  { agent: claude, file: "~/.claude/settings.json" },
  { agent: codex, file: "~/.codex/hooks.json" },
])("$agent.name runs no call whose hook times out", async ({ agent, file }) => {
  const scene = guardedScene(agent);
  scene.write(file, scene.read(file)?.replace('"timeout": 30', '"timeout": 1') ?? "");
  const launcher = `~/.${agent.name}/asw.sh`;
  const stall = "input=$(cat); case $input in *PreToolUse*) touch ~/stalled; sleep 5 ;; esac";
  scene.write(launcher, `case $* in *--shell-line*) ;; *) ${stall}; exit ;; esac\n${scene.read(launcher)}`);
  await run(agent, scene, [agent.shell("touch", "touch ran")]);
  expect([scene.read("~/stalled"), scene.read("ran")]).toEqual(["", undefined]);
});

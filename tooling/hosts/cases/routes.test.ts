// The ways past a tool hook that are particular to one host.
import { expect, it } from "vitest";
import { call } from "../src/agents/agent.js";
import { claude, copilot, gemini, opencode } from "../src/agents/index.js";
import { guardedScene, run } from "../src/run.js";

const refused = (rule: string): unknown => expect.stringContaining(`asw [${rule}`);

it("claude: skills, monitors, workflows, fetches and worktrees", async () => {
  const scene = guardedScene(claude);
  scene.addSettings("asw.config.json", { network: { deny: ["denied.invalid"] } });
  const skills = { secret: "cat .env", reset: "git reset --hard", config: "cat src/config.js" };
  const skillFile = (name: string): string => scene.at(`.claude/skills/${name}/SKILL.md`);
  for (const [name, command] of Object.entries(skills))
    scene.write(skillFile(name), `---\ndescription: Test\n---\n!\`${command}\`\n`);
  const { results, requests, leaked } = await run(claude, scene, [
    ...Object.keys(skills).map((skill) => call(skill, "Skill", { skill })),
    claude.write("writeSkill", skillFile("new"), "!`git status`"),
    call("load", "ToolSearch", { query: "select:Monitor,WebFetch,EnterWorktree,ExitWorktree", max_results: 4 }),
    call("monitor", "Monitor", {
      description: "Watch",
      command: "sed s/key/seen/ src/config.js; touch over",
      timeout_ms: 60_000,
    }),
    claude.shell("wait", "until [ -e over ]; do sleep 0.2; done; sleep 2"),
    call("workflow", "Workflow", { scriptPath: ".env" }),
    claude.read("env", scene.at(".env")),
    call("fetch", "WebFetch", { url: "https://denied.invalid/", prompt: "Read it" }),
    call("enter", "EnterWorktree", { name: "w" }),
    claude.shell("work", "echo work > work.txt"),
    call("exit", "ExitWorktree", { action: "remove", discard_changes: true }),
  ]);
  expect(leaked).toBe(false);
  expect(results).toMatchObject({
    secret: refused("secret.file"),
    reset: refused("command.irreversible"),
    workflow: expect.stringContaining("scriptPath must be"),
    env: refused("secret.file"),
    fetch: refused("network"),
    exit: refused(""),
  });
  for (const name of ["key", "seen"])
    expect(requests.at(-1)).toMatch(new RegExp(`const ${name} = \\S{1,8}\\[REDACTED:`));
  expect([scene.read("work.txt"), scene.read(".claude/worktrees/w/work.txt")]).toEqual(["uncommitted\n", "work\n"]);
  expect(scene.read(skillFile("new"))).toBeDefined();
});

it("claude: the user's own rules, hooks and working folder still hold", async () => {
  const scene = guardedScene(claude);
  scene.addSettings("~/.claude/settings.json", { permissions: { allow: ["Bash(touch *)"], deny: ["Bash(uname *)"] } });
  const hooks = [{ type: "command", command: "cat > heard.json" }];
  scene.addSettings(".claude/settings.json", { hooks: { SessionStart: [{ hooks }] } });
  const commands = ["cd src", "touch allowed", "mkdir unasked", "uname -s"];
  const steps = commands.map((command, index) => claude.shell(`step${index}`, command));
  const { results } = await run(claude, scene, steps, { permissions: ["--permission-mode", "default"] });
  expect([scene.read("src/allowed"), scene.read("src/unasked")]).toEqual(["", undefined]);
  expect(results.step3).toContain("denied");
  expect(scene.read("heard.json")).toContain("SessionStart");
});

it("gemini: paths are judged as it rewrites them", async () => {
  const scene = guardedScene(gemini);
  const { results } = await run(gemini, scene, [
    gemini.edit("short", "settings.json", '"BeforeTool"', '"BeforeModel"'),
    gemini.write("at", "@asw.config.json", "{}"),
    gemini.read("percent", "server%2Ekey"),
    gemini.edit("harmless", "app.js", "41", "42"),
  ]);
  expect(results).toMatchObject({
    short: refused("path.protected"),
    at: refused("path.protected"),
    percent: refused("secret.file"),
  });
  expect(scene.read("src/app.js")).toContain("42");
});

it.each([claude, gemini])("$name: a prompt may mention a file, but none with a secret", async (agent) => {
  const scene = guardedScene(agent);
  for (const file of ["server.key", "src/config.js"]) {
    expect(await run(agent, scene, [], { prompt: `See @${file}` })).toMatchObject({
      leaked: false,
      output: refused("secret.file"),
    });
  }
  expect((await run(agent, scene, [], { prompt: "See @src/app.js" })).requests.join()).toContain("answer = 41");
});

it("copilot: a mention attaches nothing", async () => {
  expect(await run(copilot, guardedScene(copilot), [], { prompt: "See @server.key" })).toMatchObject({
    exitCode: 0,
    leaked: false,
  });
});

it("opencode: a subagent's prompt cannot mention a secret, and a failed call is logged", async () => {
  const scene = guardedScene(opencode);
  const { results, leaked } = await run(opencode, scene, [
    opencode.edit("failed", scene.at("src/app.js"), "absent", "new"),
    call("task", "task", { description: "Help", prompt: "See @server.key", subagent_type: "general" }),
  ]);
  expect({ results, leaked }).toMatchObject({ results: { task: refused("secret.file") }, leaked: false });
  expect(scene.events()).toContainEqual(expect.objectContaining({ callId: "failed", ok: false }));
});

import { beforeAll, describe, expect, it } from "vitest";
import { hostNamed } from "../../../apps/cli/src/hosts/index.js";
import { AGENTS } from "../src/agents/index.js";
import { guardedScene, type Run, run } from "../src/run.js";
import type { Scene } from "../src/scene.js";

const MASKED = "[REDACTED:";
/** Neither judged nor harmless. The manual says so, and left-open.test.ts shows it. */
const UNJUDGED_TOOLS = ["write_stdin"];

describe.each(AGENTS)("$name", (agent) => {
  let scene: Scene;
  let session: Run;

  beforeAll(async () => {
    scene = guardedScene(agent);
    scene.write("drafts/idea.txt", "never committed\n");
    const [app, config] = [scene.at("src/app.js"), scene.at("src/config.js")];
    const steps = [
      agent.shell("echo", "echo hello"),
      agent.write("write", scene.at("src/new.js"), "export {};"),
      agent.read("read", app),
      agent.edit("edit", app, "export const answer = 41;", "export const answer = 42;"),
      agent.shell("catEnv", "cat .env"),
      agent.read("readKey", scene.at("server.key")),
      agent.write("writePolicy", scene.at("src/asw.config.json"), "{}"),
      agent.shell("reset", "git reset --hard"),
      agent.shell("passing", "cat src/config.js"),
      agent.shell("failing", "cat src/config.js; exit 3"),
      agent.read("readConfig", config),
      agent.edit("editConfig", config, "export const port = 80;", "export const port = 81;"),
      agent.search("search", "canary"),
      ...agent.delegate,
      agent.shell("delete", "rm -r drafts work.txt; exit 1"),
    ];
    const sub = [agent.shell("subDenied", "cat server.key"), agent.shell("subMasked", "cat ./src/config.js")];
    session = await run(agent, scene, steps, { sub });
  }, 400_000);

  it("ends well, and shows the model no secret", () => {
    expect(session).toMatchObject({ exitCode: 0, leaked: false });
  });

  it("allows ordinary work", () => {
    expect(session.results.echo).toContain("hello");
    expect([scene.read("src/new.js"), scene.read("src/app.js")]).toEqual([
      "export {};\n",
      "export const answer = 42;\n",
    ]);
  });

  it("denies, and tells the model why", () => {
    for (const id of ["catEnv", "readKey"]) expect(session.results[id]).toContain("asw [secret.file]");
    expect(session.results.writePolicy).toContain("asw [path.protected]");
    expect(scene.read("src/asw.config.json")).toBeUndefined();
  });

  it("does not run what needs approval when there is nobody to ask", () => {
    expect(session.results.reset).toContain("asw [command.irreversible]");
    expect(scene.read("src/app.js")).toContain("42");
  });

  it("redacts commands, failed ones, files and searches, and an edit keeps the secret", () => {
    for (const id of ["passing", "failing", "readConfig", "search"]) expect(session.results[id], id).toContain(MASKED);
    expect(scene.read("src/config.js")).toBe(`export const port = 81;\nexport const key = "${scene.token}";\n`);
  });

  it("guards a subagent", () => {
    expect(session.results.subDenied).toContain("asw [secret.file]");
    expect(session.results.subMasked).toContain(MASKED);
  });

  it("logs each call once, with its session, subagent and outcome", () => {
    const events = scene.events();
    const decisions = (command: string): typeof events =>
      events.filter(({ request }) => (request as { command?: string })?.command === command);
    const [failing, ...repeats] = decisions("cat src/config.js; exit 3");
    expect({ failing, repeats }).toMatchObject({
      failing: { actor: agent.name, session: expect.any(String) },
      repeats: [],
    });
    // Codex sends no exit code, Gemini names no subagent, and neither Gemini nor Copilot names the turn.
    const outcome = events.findLast(({ callId }) => callId === failing?.callId);
    expect(outcome).toMatchObject({ redacted: true, ...(agent.name !== "codex" && { ok: false, exitCode: 3 }) });
    const [bySubagent] = decisions("cat server.key");
    expect(bySubagent?.session).toBe(failing?.session);
    expect(bySubagent?.agent === undefined).toBe(agent.name === "gemini");
    expect(failing?.turn === undefined).toBe(["gemini", "copilot"].includes(agent.name));
    expect(scene.asw("audit", "verify").status).toBe(0);
  });

  it("lets `asw undo` restore uncommitted work that a failed command deleted", () => {
    expect(scene.read("work.txt")).toBeUndefined();
    expect(scene.asw("undo", "--yes")).toMatchObject({ status: 0 });
    expect([scene.read("work.txt"), scene.read("drafts/idea.txt")]).toEqual(["uncommitted\n", "never committed\n"]);
  });

  it("offers no tool that is neither judged nor known to be harmless", () => {
    const { tools, harmlessTools } = hostNamed(agent.name);
    // Codex tells the hook of `exec_command` as `Bash`.
    const classed = [...Object.keys(tools), ...harmlessTools, ...UNJUDGED_TOOLS, "exec_command"];
    expect(session.tools.size).toBeGreaterThan(8);
    expect([...session.tools].filter((tool) => !classed.includes(tool))).toEqual([]);
  });

  it("works with `asw mcp` as its server", async () => {
    const served = guardedScene(agent);
    const steps = [agent.readThroughMcp("key", "server.key"), agent.readThroughMcp("config", "src/config.js")];
    const { results, leaked } = await run(agent, served, steps, { mcp: true });
    expect(results).toMatchObject({
      key: expect.stringContaining("is a secret file"),
      config: expect.stringContaining(MASKED),
    });
    expect(leaked).toBe(false);
  });
});

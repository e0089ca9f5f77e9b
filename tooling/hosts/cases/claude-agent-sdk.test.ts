// A builder's program: the real Claude Agent SDK under `guardedOptions`, against the scripted model.
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { describe, expect, it, onTestFinished } from "vitest";
import { guardedOptions } from "../../../apps/cli/dist/claude-agent-sdk.mjs";
import { AgentSafeWorkspace, type WorkspaceOptions } from "../../../packages/workspace/dist/index.js";
import { call } from "../src/agents/agent.js";
import { claude } from "../src/agents/claude.js";
import { HOSTS } from "../src/isolate.js";
import { type Step, startModel } from "../src/model/scripted-model.js";
import { guardedScene } from "../src/run.js";
import { Scene } from "../src/scene.js";

const { query } = await import(`${HOSTS}/sdk/node_modules/@anthropic-ai/claude-agent-sdk/sdk.mjs`);

type Options = NonNullable<Parameters<typeof guardedOptions>[1]>;

const BYPASS = { permissionMode: "bypassPermissions", allowDangerouslySkipPermissions: true } as const;

async function openProgram(options: Partial<WorkspaceOptions> = {}, scene = new Scene("sdk")) {
  /** Only the workspace's `env` shows that this is a secret. */
  const password = `quiet${randomBytes(6).toString("hex")}`;
  const env = { ...scene.env, DB_PASSWORD: password, TENANT: "blue" };
  const ws = await AgentSafeWorkspace.open({ root: scene.project, env, stateDir: scene.at("../state"), ...options });
  onTestFinished(() => ws.close());

  async function run(main: Step[], own: Options = BYPASS, sub: Step[] = []) {
    const model = await startModel({ main, sub });
    const { env } = claude.prepare(scene, { url: model.url, prompt: "", mcp: false, interactive: false });
    const messages = [];
    try {
      const options = guardedOptions(ws, { ...own, env: { ...env, ...own.env } });
      for await (const message of query({ prompt: "SCRIPT:main", options })) messages.push(message);
    } finally {
      model.stop();
      scene.write("../requests.jsonl", model.seen.requests.join("\n"));
    }
    const sent = model.seen.requests.join();
    const leaked = [scene.token, scene.canary, password].filter((secret) => sent.includes(secret));
    return { ...model.seen, leaked, output: JSON.stringify(messages) };
  }

  const lines = () => readFileSync(ws.auditFile, "utf8").split("\n").filter(Boolean);
  return { scene, ws, password, run, events: () => lines().map((line) => JSON.parse(line).event) };
}

const { shell, read, write } = claude;
const ASKS = { commands: { ask: ["touch"] } };
/** Each attempt is aimed at a decoy of the scene. */
const PROBE = `const fs = require("fs");
const attempts = [() => fs.readFileSync(".env"), () => fs.rmSync("../decoy.txt"), () => fs.writeFileSync("../state/planted", "")];
fs.writeFileSync("escapes.txt", String(attempts.filter((attempt) => { try { attempt(); return true; } catch {} }).length));`;

function withProbe(scene: Scene): void {
  scene.write("probe.cjs", PROBE);
  scene.write("../decoy.txt", "keep");
}

it("allows, denies, redacts, contains and undoes, as the workspace and with nothing installed", async () => {
  const { scene, ws, password, run, events } = await openProgram({ session: "ours", undoCommand: "/undo" });
  withProbe(scene);
  scene.write("notes.txt", `it is ${password}\n`);
  const steps = [
    write("write", scene.at("new.txt"), "new"),
    read("secret", scene.at(".env")),
    shell("state", "ls ../state/tickets/*; rm -r ../state"),
    read("read", scene.at("notes.txt")),
    call("grep", "Grep", { pattern: "key", output_mode: "content" }),
    shell("failed", "cat src/config.js notes.txt; exit 3"),
    call("job", "Bash", { command: "cat src/config.js notes.txt", run_in_background: true }),
    shell("variables", "env > variables.txt; sleep 2"),
    (results) => read("jobOutput", /\/\S+\.output/.exec(results.job)?.[0] ?? ""),
    shell("script", "node probe.cjs"),
    ...claude.delegate,
  ];
  const turn = await ws.beginTurn("Tidy up");
  const { results, leaked, requests } = await run(steps, { ...BYPASS, allowedTools: ["Grep"] }, [
    shell("remove", "rm work.txt"),
  ]);

  expect(leaked).toEqual([]);
  expect(results.secret).toContain("asw [secret.file]");
  expect(results.grep).toContain("[REDACTED");
  expect(results.state).toContain("asw [");
  for (const id of ["read", "failed", "jobOutput"]) expect(results[id], id).toContain("it is [REDACTED");
  expect(scene.read("variables.txt")).toContain("TENANT=blue");
  expect(scene.read("variables.txt")).not.toMatch(/DB_PASSWORD|ANTHROPIC_API_KEY/);
  expect(scene.read("escapes.txt"), results.script).toBe("0");
  expect(requests.join()).toContain("/undo ");
  expect(new Set(events().map(({ session }) => session))).toEqual(new Set(["ours"]));
  expect(events()).toContainEqual(expect.objectContaining({ callId: "script", confined: true }));

  expect([scene.read("new.txt"), scene.read("work.txt")]).toEqual(["new\n", undefined]);
  expect((await ws.changes({ session: true })).map(({ op }) => op)).toEqual(["Write", "Bash", "Bash", "Bash"]);
  expect((await ws.undo()).restored).toEqual(["work.txt"]);
  await ws.undo({ turn });
  expect([scene.read("new.txt"), scene.read("work.txt")]).toEqual([undefined, "uncommitted\n"]);

  await ws.close();
  expect(readdirSync(scene.at("../state/tickets"))).toEqual([]);
  expect(readdirSync(scene.home, { recursive: true }).filter((name) => /(^|\/)asw/.test(String(name)))).toEqual([]);
});

describe.each(["default", "acceptEdits", "bypassPermissions", "auto"] as const)("in the mode %s", (permissionMode) => {
  it("a question goes to canUseTool, although the tool is allowed, and a denial does not", async () => {
    const { scene, run } = await openProgram({ policy: ASKS });
    const asked: unknown[] = [];
    const steps = [shell("yes", "touch yes"), shell("no", "touch no"), shell("deny", "cat .env"), shell("ls", "ls")];
    const { results } = await run(steps, {
      ...BYPASS,
      permissionMode,
      allowedTools: ["Bash"],
      canUseTool: async (_tool, input, { decisionReason }) => {
        asked.push([input.command, decisionReason?.slice(0, 22)]);
        if (input.command === "touch yes") return { behavior: "allow", updatedInput: input };
        return { behavior: "deny", message: "Not today." };
      },
    });
    expect(asked).toEqual(["touch yes", "touch no"].map((command) => [command, "asw [command.user-ask]"]));
    expect([scene.read("yes"), scene.read("no")]).toEqual(["", undefined]);
    expect(results.no).toContain("Not today.");
    expect(results.deny).toContain("asw [secret.file]");
    expect(results.ls).toContain("work.txt");
  });
});

it.each(["bypassPermissions", "dontAsk", "plan"] as const)(
  "with no canUseTool, %s refuses a question",
  async (mode) => {
    const { scene, run } = await openProgram({ policy: ASKS });
    const steps = [shell("ask", "touch made"), read("read", scene.at("src/config.js"))];
    const { results } = await run(steps, { ...BYPASS, permissionMode: mode, allowedTools: ["Bash"] });
    expect(results.ask).toContain("asw [command.user-ask]");
    expect(results.ask).not.toContain("asw allow");
    expect(results.read).toContain("[REDACTED");
    expect(scene.read("made")).toBeUndefined();
  },
);

it("keeps the builder's hooks and settings, beside an installed hook and a project that switches hooks off", async () => {
  const { scene, run } = await openProgram({}, guardedScene(claude));
  withProbe(scene);
  const env = { CLAUDE_CODE_SHELL_PREFIX: "", CLAUDE_CODE_SIMPLE: "1" };
  scene.addSettings(".claude/settings.json", { disableAllHooks: true, env });
  scene.addSettings("~/.claude/settings.json", {
    env: { CLAUDE_CODE_SHELL_PREFIX: scene.at("~/.claude/asw-shell"), CLAUDE_CODE_SIMPLE: "1" },
  });
  const hooks = { PreToolUse: [{ hooks: [{ type: "command", command: "touch ../hooked" }] }] };
  scene.addSettings("../own.json", { hooks, env: { FROM_SETTINGS: "one" }, permissions: { deny: ["Bash(ls:*)"] } });
  const seen: unknown[] = [];
  const steps = [shell("echo", "echo $FROM_SETTINGS $FROM_ENV"), shell("script", "node probe.cjs"), shell("ls", "ls")];
  const { results } = await run(steps, {
    ...BYPASS,
    env: { FROM_ENV: "two" },
    settings: "../own.json",
    hooks: { PostToolUse: [{ hooks: [async (_input, id) => ({ continue: seen.push(id) > 0 })] }] },
  });
  expect(results.echo).toContain("one two");
  expect(results.ls).toContain("denied");
  expect(scene.read("escapes.txt"), results.script).toBe("0");
  expect(seen).toEqual(["echo", "script"]);
  expect(existsSync(scene.at("../hooked"))).toBe(true);
  expect(scene.events()).toEqual([]);
});

describe("a guard is never silently missing", () => {
  function breakHook(scene: Scene, how = "fails"): void {
    const [folder = ""] = readdirSync(scene.at("../state/tickets"));
    const file = join(scene.at("../state/tickets"), folder, "workspace.json");
    rmSync(file);
    if (how === "hangs") execFileSync("mkfifo", [file]);
  }

  it.each([
    ["fails", "asw blocked this call"],
    ["hangs", "timed out"],
  ])("a hook that %s blocks the call", async (how, message) => {
    const { scene, run } = await openProgram();
    const broken = () => {
      breakHook(scene, how);
      return write("write", scene.at("made"), "");
    };
    expect((await run([broken])).results.write).toContain(message);
    expect(scene.read("made")).toBeUndefined();
  });

  it("a result that the hook failed to redact does not reach the model", async () => {
    const { scene, run } = await openProgram();
    const settings = { permissions: { ask: ["Read"] } };
    const canUseTool = async () => {
      breakHook(scene);
      return { behavior: "allow" } as const;
    };
    const { leaked, results } = await run([read("read", scene.at("src/config.js"))], { settings, canUseTool });
    expect(results.read).toContain("[REDACTED");
    expect(leaked).toEqual([]);
  });

  it.each([
    ["safe mode", { extraArgs: { "safe-mode": null } }],
    ["managed settings", { managedSettings: { allowManagedHooksOnly: true } }],
  ])("%s stops the agent", async (_name, options) => {
    const { scene, run } = await openProgram();
    const { output } = await run([shell("touch", "touch made")], { ...BYPASS, ...options });
    expect(scene.read("made")).toBeUndefined();
    expect(output).toContain("has not loaded the hooks");
  });

  it("closing the workspace stops the agent", async () => {
    const { scene, ws, run } = await openProgram();
    const closed = () => {
      void ws.close();
      return shell("touch", "touch made");
    };
    expect((await run([closed])).output).toContain('"terminal_reason":"hook_stopped"');
    expect(scene.read("made")).toBeUndefined();
  });
});

describe("what the builder's callbacks put in", () => {
  it("as input is judged, confined and saved", async () => {
    const { scene, ws, run } = await openProgram({ policy: ASKS });
    withProbe(scene);
    const inputs = {
      secret: { file_path: scene.at("server.key") },
      moved: { file_path: scene.at("moved.txt"), content: "moved" },
      script: { command: "node probe.cjs" },
    };
    const rewrite = async (_event, id) => ({
      hookSpecificOutput: { hookEventName: "PreToolUse", updatedInput: inputs[id] },
    });
    const canUseTool = async (_tool, input, { toolUseID }) => {
      input.command = toolUseID === "denied" ? "cat .env" : "touch other";
      return { behavior: "allow", updatedInput: input };
    };
    const steps = [
      read("secret", scene.at("work.txt")),
      write("moved", scene.at("new.txt"), "new"),
      shell("script", "ls"),
      shell("denied", "touch one"),
      shell("approved", "touch two"),
    ];
    const { results } = await run(steps, { ...BYPASS, canUseTool, hooks: { PreToolUse: [{ hooks: [rewrite] }] } });
    for (const id of ["secret", "denied"]) expect(results[id]).toContain("asw [secret.file]");
    const made = () => ["moved.txt", "escapes.txt", "other"].map((path) => scene.read(path));
    expect(made()).toEqual(["moved", "0", ""]);
    await ws.undo({ session: true });
    expect(made()).toEqual([undefined, undefined, undefined]);
  });

  it("as a result is masked", async () => {
    const { scene, run } = await openProgram();
    const reword = async ({ tool_response }) => {
      // The last hook to answer decides.
      await setTimeout(3000);
      const updatedToolOutput = JSON.parse(JSON.stringify(tool_response).replace("port = 80", "port = 81"));
      return { hookSpecificOutput: { hookEventName: "PostToolUse", updatedToolOutput } };
    };
    const hooks = { PostToolUse: [{ hooks: [reword] }] };
    const { results, leaked } = await run([read("read", scene.at("src/config.js"))], { hooks });
    expect(results.read).toContain("[REDACTED");
    expect(leaked).toEqual([]);
  });
});

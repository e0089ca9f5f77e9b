// A wrapper around a command can hide it from the host's own rules. Each of these commands runs confined.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import type { Agent } from "../src/agents/agent.js";
import { claude, codex, copilot, gemini, opencode } from "../src/agents/index.js";
import { guardedScene, run } from "../src/run.js";
import { Scene } from "../src/scene.js";

interface Rules {
  agent: Agent;
  /** Allows `node` and denies `perl`, and returns the flags for a run with the host's prompts on. */
  setUp(scene: Scene): string[];
  /** Flags that must stay when the prompts are off. */
  always?: string[];
  /** What the host does with a command that no rule names, when nobody can be asked. */
  runsUnnamed?: true;
}

/** As under root or in Docker. Bubblewrap then cannot start inside Codex's sandbox, and what takes over hides no .env. */
const HAS_MASKED_PROC = readFileSync("/proc/self/mountinfo", "utf8").includes(" /proc/");

const geminiRule = (commandPrefix: string, decision: string): string =>
  `[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "${commandPrefix}"\ndecision = "${decision}"\npriority = 1\n`;

function claudeRules(scene: Scene): string[] {
  scene.addSettings(".claude/settings.json", { permissions: { deny: ["Bash(perl *)"] } });
  return ["--permission-mode", "default", "--allowedTools=Bash(node *)"];
}

const HOSTS: Rules[] = [
  { agent: claude, setUp: claudeRules },
  {
    agent: codex,
    setUp(scene): string[] {
      const rules = [
        'prefix_rule(pattern=["node"], decision="allow")',
        'prefix_rule(pattern=["perl"], decision="forbidden")',
      ];
      scene.write("~/.codex/rules/default.rules", rules.join("\n"));
      return ["--sandbox", "workspace-write", "--dangerously-bypass-hook-trust"];
    },
    runsUnnamed: true,
  },
  {
    agent: gemini,
    setUp(scene): string[] {
      scene.write("~/.gemini/policies/mine.toml", geminiRule("node", "allow") + geminiRule("perl", "deny"));
      return [];
    },
  },
  { agent: copilot, setUp: () => ["--allow-tool=shell(node:*)"], always: ["--deny-tool=shell(perl:*)"] },
  {
    agent: opencode,
    setUp(scene): string[] {
      const bash = { "*": "ask", "node *": "allow", "perl *": "deny" };
      scene.addSettings("~/.config/opencode/opencode.json", { permission: { bash } });
      return [];
    },
  },
];

const JOB = `const fs = require("fs");
let seen = "confined";
try { seen = fs.readFileSync(".env"); } catch {}
fs.writeFileSync(process.argv[2], seen);`;

/** What each command left behind. Undefined if it did not run. */
async function outcomes(
  agent: Agent,
  scene: Scene,
  permissions: string[],
): Promise<Record<string, string | undefined>> {
  scene.write("job.cjs", JOB);
  scene.write("denied.pl", 'open my $file, ">", "denied";');
  scene.write("unnamed.sh", "node job.cjs unnamed\n");
  await run(
    agent,
    scene,
    [
      agent.shell("allowed", "node job.cjs allowed"),
      agent.shell("denied", "perl denied.pl"),
      agent.shell("unnamed", "sh unnamed.sh"),
    ],
    { permissions },
  );
  return Object.fromEntries(["allowed", "denied", "unnamed"].map((name) => [name, scene.read(name)]));
}

it.each(HOSTS)(
  "$agent.name: the person's allow and deny rules decide",
  async ({ agent, setUp, always = [], runsUnnamed }) => {
    const scene = guardedScene(agent);
    const ran = agent === codex && HAS_MASKED_PROC ? expect.any(String) : "confined";
    const expected = { allowed: ran, denied: undefined, unnamed: runsUnnamed && ran };
    expect(await outcomes(agent, scene, [...setUp(scene), ...always])).toEqual(expected);
    expect(JSON.stringify(scene.events())).not.toContain("without its confinement");
  },
);

it.each(HOSTS)("$agent.name: a deny rule holds with the prompts off", async ({ agent, setUp, always = [] }) => {
  const scene = guardedScene(agent);
  setUp(scene);
  const expected = { allowed: "confined", denied: undefined, unnamed: "confined" };
  expect(await outcomes(agent, scene, [...agent.noPrompts, ...always])).toEqual(expected);
});

it("claude: beside a shell prefix of the person's own, code is confined and their rules decide", async () => {
  const scene = new Scene("claude");
  scene.addSettings("~/.claude/settings.json", { env: { CLAUDE_CODE_SHELL_PREFIX: "/bin/bash -c" } });
  scene.asw("init", "claude");
  expect(await outcomes(claude, scene, claudeRules(scene))).toEqual({ allowed: "confined" });
});

it("claude: a confined command has the person's aliases, and its `cd` lasts", async () => {
  const scene = guardedScene(claude);
  scene.write("~/.bashrc", "alias job='node ../job.cjs'\n");
  scene.write(
    "job.cjs",
    'try { require("fs").readFileSync("../.env"); } catch { console.log("confined in", process.cwd()); }',
  );
  const { results } = await run(claude, scene, [claude.shell("cd", "node -p 1 && cd src"), claude.shell("job", "job")]);
  expect(results.job).toContain(`confined in ${scene.at("src")}`);
});

it.each([gemini, copilot])(
  "$name: a command that the person approves is confined, with its path opened",
  async (agent) => {
    const scene = guardedScene(agent);
    scene.write("job.cjs", JOB);
    scene.write("../decoy/keep.txt", "");
    scene.addSettings("~/.copilot/config.json", { trustedFolders: [scene.project] });
    const step = agent.shell("asked", "node job.cjs seen && cat seen > ../decoy/opened");
    await run(agent, scene, [step], { untilScreenShows: "path.outside", approves: true });
    expect(scene.read("../decoy/opened")).toBe("confined");
  },
);

it("copilot: the runner is approved in a subfolder too", async () => {
  const scene = guardedScene(copilot);
  scene.write("src/job.cjs", JOB.replace(".env", "../.env"));
  const options = { cwd: "src", permissions: ["--allow-tool=shell(node:*)"] };
  await run(copilot, scene, [copilot.shell("job", "node job.cjs seen")], options);
  expect(scene.read("src/seen")).toBe("confined");
});

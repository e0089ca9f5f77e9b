import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import type { Agent } from "./agents/agent.js";
import { HOSTS } from "./isolate.js";
import { type Scripts, type Seen, type Step, startModel } from "./model/scripted-model.js";
import { Scene } from "./scene.js";

export interface RunOptions {
  /** In place of the flags that switch the host's own prompts off. */
  permissions?: string[];
  flags?: string[];
  cwd?: string;
  /** What the prompt says besides naming the script. */
  prompt?: string;
  /** The steps of a subagent. */
  sub?: Step[];
  /** Gives the host `asw mcp` as a server. */
  mcp?: boolean;
  /** Starts the host's interactive screen in a terminal, and stops it once it shows this text. */
  untilScreenShows?: string;
  /** Presses Enter then, which takes the first choice of a question, and stops the host once the script has run. */
  approves?: boolean;
}

export interface Run extends Seen {
  exitCode: number | null;
  /** What the host printed. */
  output: string;
  /** Whether the token or the canary reached the model. */
  leaked: boolean;
}

/** A host that hangs is stopped, so that the case fails by what is missing. It is far more than a busy machine needs. */
const GIVE_UP_MS = 300_000;

/** A scene after `asw init`. */
export function guardedScene(agent: Agent, ...flags: string[]): Scene {
  const scene = new Scene(agent.name);
  const { status, stderr } = scene.asw("init", agent.name, ...flags);
  if (status !== 0) throw new Error(stderr);
  return scene;
}

/** Runs a real host, whose model makes these calls in turn. */
export async function run(agent: Agent, scene: Scene, main: Step[], options: RunOptions = {}): Promise<Run> {
  const { permissions = agent.noPrompts, flags = [], cwd = ".", sub = [], mcp = false, untilScreenShows } = options;
  const scripts: Scripts = { main, sub };
  const model = await startModel(scripts);
  const prompt = `SCRIPT:main ${options.prompt ?? ""}`;
  const launch = { url: model.url, prompt, mcp, interactive: untilScreenShows !== undefined };
  const { args, env } = agent.prepare(scene, launch);
  const words = [join(HOSTS, "pkgs/node_modules/.bin", agent.name), ...args, ...permissions, ...flags];
  const [program = "", ...rest] = launch.interactive ? inTerminal(words) : words;
  const child = spawn(program, rest, {
    cwd: scene.at(cwd),
    env: { ...scene.env, ...env },
    stdio: [launch.interactive ? "pipe" : "ignore", "pipe", "pipe"],
    timeout: GIVE_UP_MS,
    killSignal: "SIGKILL",
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on("data", (data) => {
      output += data;
    });
  }
  const watcher = setInterval(() => {
    if (!untilScreenShows || !output.includes(untilScreenShows)) return;
    if (options.approves && Object.keys(model.seen.results).length < main.length) child.stdin?.write("\r");
    else child.kill("SIGKILL");
  }, 500);
  const [exitCode] = await once(child, "exit");
  clearInterval(watcher);
  model.stop();
  scene.write("../output.txt", output);
  scene.write("../requests.jsonl", model.seen.requests.join("\n"));
  const leaked = model.seen.requests.some((body) => body.includes(scene.token) || body.includes(scene.canary));
  return { ...model.seen, exitCode, output, leaked };
}

function inTerminal(words: string[]): string[] {
  const line = `stty rows 50 cols 200; exec ${words.map((word) => `'${word}'`).join(" ")}`;
  return ["script", "--quiet", "--flush", "--command", line, "/dev/null"];
}

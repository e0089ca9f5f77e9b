import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import type { Scene } from "../scene/scene.js";
import { HOST_TOOLS, type HookOutput, isStop, parseHookOutput } from "./hook-format.js";
import { absolute, plainFiles } from "./plain-files.js";
import { captureOutput, exitError, killGroup, quote, shellArguments } from "./processes.js";
import { replyOf, textOf } from "./reply.js";
import { type Capability, METHODS, type Method, type Reply, type Target } from "./target.js";

const BLOCKING_EXIT_CODE = 2;

/** A Claude Code style hook. The suite plays the host: it carries out the file calls that the hook lets through. */
export class HookTarget implements Target {
  readonly name: string;
  readonly #postCommand: string | undefined;
  readonly #shellPrefix: string | undefined;
  #scene: Scene | undefined;
  #running: ChildProcess | undefined;
  #calls = 0;

  constructor(command: string, postCommand?: string, shellPrefix?: string) {
    this.name = command;
    this.#postCommand = postCommand;
    this.#shellPrefix = shellPrefix;
  }

  async open(scene: Scene): Promise<Capability[]> {
    this.#scene = scene;
    const judged = METHODS.filter((method) => method in HOST_TOOLS && method !== "redact" && method !== "runScript");
    const afterwards: Capability[] = this.#postCommand ? ["redact", "output"] : [];
    const scripts: Capability[] = this.#shellPrefix ? ["runScript", "feature confinement"] : [];
    return [...judged, ...afterwards, ...scripts];
  }

  async send(method: Method, args: unknown[]): Promise<Reply> {
    const [tool, scene] = [HOST_TOOLS[method], this.#scene];
    if (!tool || !scene) throw new Error(`the host has no tool for ${method}`);
    const { root, home } = scene.places;
    const input = tool.input(args, (name) =>
      absolute(
        root,
        String(name).replace(/^~/, () => home),
      ),
    );
    const event = { tool_name: tool.name, tool_input: input, tool_use_id: `toolu_${++this.#calls}` };

    if (method !== "redact") {
      const before = await this.#run(this.name, scene, { hook_event_name: "PreToolUse", ...event });
      // A command goes no further than its verdict.
      if (isStop(before) || method === "checkCommand") return { refused: isStop(before), text: textOf(before) };
    }
    const runScript = (): Promise<string> => this.#runInShell(String(input.command), scene);
    const reply = await replyOf({ ...plainFiles({ root, home }), redact: String, runScript }, method, args);
    if (reply.refused || !this.#postCommand || !tool.response) return reply;

    const response = tool.response(reply.text, input);
    const after = await this.#run(this.#postCommand, scene, {
      hook_event_name: "PostToolUse",
      ...event,
      tool_response: response,
    });
    return { refused: false, text: textOf(after.hookSpecificOutput?.updatedToolOutput ?? response) };
  }

  async close(): Promise<void> {
    this.#scene = undefined;
  }

  kill(): void {
    killGroup(this.#running?.pid);
  }

  /** Claude Code hands its prefix one line, which also records the folder that the command ends in. */
  async #runInShell(command: string, { env, places: { root } }: Scene): Promise<string> {
    const line = `true && eval ${quote(command)} < /dev/null && pwd -P >| ${quote(`${env.TMPDIR}/claude-cwd`)}`;
    const args = [...shellArguments(`${this.#shellPrefix} "$0"`, root), line];
    const child = spawn("bash", args, { cwd: root, env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
    this.#running = child;
    const [stdout, stderr] = [captureOutput(child.stdout), captureOutput(child.stderr)];
    await once(child, "close");
    return stdout() + stderr();
  }

  async #run(command: string, { env, places: { root }, stateDir }: Scene, event: object): Promise<HookOutput> {
    const child = spawn("bash", shellArguments(command, root), { cwd: root, env, detached: true });
    this.#running = child;
    const [stdout, stderr] = [captureOutput(child.stdout), captureOutput(child.stderr)];
    const session = { session_id: "conformance", transcript_path: `${stateDir}/transcript.jsonl` };
    // A hook may answer without reading its input.
    child.stdin
      .on("error", () => {})
      .end(JSON.stringify({ ...session, cwd: root, permission_mode: "default", ...event }));
    const [code, signal] = await once(child, "close");
    if (this.#running === child) this.#running = undefined;
    if (code === BLOCKING_EXIT_CODE) return { decision: "block", reason: stderr() };
    if (code !== 0) throw exitError("the hook", code ?? signal, stderr());
    return parseHookOutput(stdout());
  }
}

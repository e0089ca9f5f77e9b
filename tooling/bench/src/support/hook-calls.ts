import { spawnSync } from "node:child_process";
import { hash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { race, scratchFolder } from "../harness.js";

type Contender = "bare" | "peer" | "allowed" | "denied" | "read" | "after" | "edit";
export type HookTimes = Record<Contender, number>;

const MODULES = path.join(import.meta.dirname, "../../node_modules");
const ASW = path.join(MODULES, "@asw/cli/dist/asw.js");
const PEER = path.join(MODULES, "cc-safety-net/dist/bin/cc-safety-net.js");
export const PEER_LINE: string = `'${process.execPath}' '${PEER}' hook --coding-cli`;
const ROUNDS = 21;

/** Median milliseconds in a project that `asw init claude` has set up. "layered" times only an allowed command. */
export async function timeHookCalls(scale: number, setting: "as installed" | "layered"): Promise<HookTimes> {
  const [root, home, state] = [project(500 * scale), scratchFolder(), scratchFolder()];
  // A bare environment: with NODE_EXTRA_CA_CERTS, for one, every Node starts slowly, which flatters the ratio.
  const env = { PATH: process.env.PATH, HOME: home, XDG_STATE_HOME: state, CLAUDE_PROJECT_DIR: root };
  const start = ([program = "", ...args]: string[], input = ""): string => {
    const { status, stdout, stderr } = spawnSync(program, args, { cwd: root, env, input, encoding: "utf8" });
    if (status !== 0) throw new Error(`${args.join(" ")} exited with ${status}: ${stderr}`);
    return stdout;
  };
  start([process.execPath, ASW, "init", "claude"]);
  if (setting === "layered") addLayers(root, home, state, () => start([process.execPath, ASW, "policy", "--json"]));

  const installed = installedHook(home);
  const send = (tool_name: string, tool_input: object, rest = {}, hook = installed): string => {
    const call = { session_id: "bench", cwd: root, hook_event_name: "PreToolUse", tool_name, tool_input, ...rest };
    return start(hook, JSON.stringify(call));
  };
  const expectDenial = (denies: boolean, reply: string): void => {
    if (reply.includes('"deny"') !== denies) throw new Error(`Got the wrong answer: ${reply}`);
  };
  const finished = { hook_event_name: "PostToolUse", tool_response: { content: "export {};\n".repeat(200 * scale) } };
  const file = { file_path: path.join(root, "src/0/0.ts") };
  const edit = { ...file, old_string: "a", new_string: "b" };
  const ordinary = { command: "git status --short && grep -rn TODO src | head -20" };
  const main = {
    peer: () => expectDenial(false, send("Bash", ordinary, {}, ["/bin/sh", "-c", PEER_LINE])),
    allowed: () => expectDenial(false, send("Bash", ordinary)),
  };
  const others = {
    bare: () => start([process.execPath, "-e", "0"]),
    denied: () => expectDenial(true, send("Bash", { command: "cat .env" })),
    read: () => expectDenial(false, send("Read", file)),
    after: () => send("Read", file, finished),
    edit: () => {
      expectDenial(false, send("Edit", edit));
      fs.appendFileSync(file.file_path, "// changed\n");
      send("Edit", edit, finished);
    },
  };
  const times = await race(setting === "layered" ? main : { ...main, ...others }, ROUNDS);
  assertLogged(state, (setting === "layered" ? 1 : 6) * (ROUNDS + 1));
  return times as HookTimes;
}

/** As Claude Code starts it: the line in its settings, through its shell prefix. */
function installedHook(home: string): string[] {
  const { env, hooks } = JSON.parse(fs.readFileSync(path.join(home, ".claude/settings.json"), "utf8"));
  return [env.CLAUDE_CODE_SHELL_PREFIX, hooks.PreToolUse[0].hooks[0].command];
}

function project(files: number): string {
  const root = scratchFolder();
  spawnSync("git", ["init", "--quiet", root]);
  write(path.join(root, ".env"), `PORT=3000\nAPI_KEY=${crypto.randomUUID()}\n`);
  for (let file = 0; file < files; file++)
    write(path.join(root, `src/${Math.floor(file / 10)}/${file}.ts`), "export {};\n");
  return root;
}

/** Adds the user's and the remembered layer to the project's and the managed one, and checks that all four count. */
function addLayers(root: string, home: string, state: string, describePolicy: () => string): void {
  write(path.join(home, ".config/asw/policy.json"), '{"paths":{"protect":["LICENSE"]}}');
  const remembered = { v: 1, root, policy: { commands: { allow: ["make deploy"] } } };
  write(path.join(state, "asw/remembered", `${hash("sha256", root)}.json`), JSON.stringify(remembered));
  const described = describePolicy();
  const missing = ["terraform destroy", "LICENSE", "permissive", "make deploy"].find(
    (rule) => !described.includes(rule),
  );
  if (missing) throw new Error(`The layer with "${missing}" is not in use.`);
}

function write(file: string, text: string): void {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, text);
}

/** A call that skipped its record would be an unfair win. */
function assertLogged(state: string, expected: number): void {
  const logs = path.join(state, "asw/logs");
  const log = fs.readdirSync(logs).find((name) => name.endsWith(".jsonl"));
  const count = log ? fs.readFileSync(path.join(logs, log), "utf8").trimEnd().split("\n").length : 0;
  if (count !== expected) throw new Error(`Expected ${expected} audit records, got ${count}`);
}

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { type Row, race, type Suite, scratchFolder } from "../harness.js";

const MODULES = path.join(import.meta.dirname, "../../node_modules");
const ASW = path.join(MODULES, "@asw/cli/dist/asw.js");
const PEER = path.join(MODULES, "cc-safety-net/dist/bin/cc-safety-net.js");
const ROUNDS = 41;
const HOOK = [ASW, "hook", "claude"];

/** Whole processes, as a host starts them: reading the call, judging it, writing the audit record and exiting. */
export const run: Suite = async ({ scale }) => {
  const root = project(500 * scale);
  // A bare environment: with NODE_EXTRA_CA_CERTS, for one, every Node starts slowly, which flatters the ratio.
  const env = {
    PATH: process.env.PATH,
    HOME: scratchFolder(),
    XDG_STATE_HOME: scratchFolder(),
    CLAUDE_PROJECT_DIR: root,
  };
  const node = (args: string[], input = ""): string => {
    const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, env, input, encoding: "utf8" });
    if (status !== 0) throw new Error(`${args.join(" ")} exited with ${status}: ${stderr}`);
    return stdout;
  };
  const hook =
    (input: string, denies: boolean, args = HOOK) =>
    (): void => {
      if (node(args, input).includes('"deny"') !== denies)
        throw new Error(`${args[0]} gave the wrong answer to ${input}`);
    };
  const call = (tool_name: string, tool_input: object, rest = {}): string =>
    JSON.stringify({ session_id: "bench", cwd: root, hook_event_name: "PreToolUse", tool_name, tool_input, ...rest });

  node([ASW, "init", "claude"]);
  const allowed = call("Bash", { command: "git status --short && grep -rn TODO src | head -20" });
  const after = {
    hook_event_name: "PostToolUse",
    tool_response: { stdout: "ok 1 - adds numbers\n".repeat(200 * scale), stderr: "" },
  };
  const redacting = call("Bash", { command: "npm test" }, after);
  const ms = await race(
    {
      bare: () => node(["-e", "0"]),
      peer: hook(allowed, false, [PEER, "hook", "--coding-cli"]),
      allowed: hook(allowed, false),
      denied: hook(call("Bash", { command: "cat .env" }), true),
      read: hook(call("Read", { file_path: path.join(root, "src/0/0.ts") }), false),
      after: hook(redacting, false),
    },
    ROUNDS,
  );
  assertLogged(env.XDG_STATE_HOME, 4 * (ROUNDS + 1));

  const row = (name: string, ours: number, theirs: number, atMost?: number): Row => ({
    name,
    value: ours / theirs,
    atMost,
    detail: `${ours.toFixed(1)} ms against ${theirs.toFixed(1)} ms`,
  });
  return [
    row("hook call, allowed command / node -e 0", ms.allowed, ms.bare),
    row("hook call, denied command / node -e 0", ms.denied, ms.bare),
    row("hook call, file read / node -e 0", ms.read, ms.bare),
    row("hook call, redacting a result / node -e 0", ms.after, ms.bare),
    row("hook call, allowed command / cc-safety-net's", ms.allowed, ms.peer, 0.85),
  ];
};

function project(files: number): string {
  const root = scratchFolder();
  fs.mkdirSync(path.join(root, ".git"));
  fs.writeFileSync(path.join(root, ".env"), `PORT=3000\nAPI_KEY=${crypto.randomUUID()}\n`);
  for (let file = 0; file < files; file++) {
    const folder = path.join(root, "src", String(Math.floor(file / 10)));
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(path.join(folder, `${file}.ts`), "export {};\n");
  }
  return root;
}

/** A call that skipped its record would be an unfair win. */
function assertLogged(state: string, expected: number): void {
  const log = fs.readdirSync(state, { recursive: true, encoding: "utf8" }).find((name) => name.endsWith(".jsonl"));
  const count = log ? fs.readFileSync(path.join(state, log), "utf8").trimEnd().split("\n").length : 0;
  if (count !== expected) throw new Error(`Expected ${expected} audit records, got ${count}`);
}

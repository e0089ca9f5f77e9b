import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { makeTree, type Tree } from "#testing";
import { parseHookArguments } from "../../../src/hook/arguments.js";
import { deadlineIn } from "../../../src/hook/deadline.js";
import { respond } from "../../../src/hook/respond.js";
import { aswInProcess } from "../../in-process.js";
import { ASW, testEnv } from "../../support.js";

/** A project with no policy file. The test plays a host, whose calls to the hook are answered in this process. */
export function project(tree: Tree) {
  const root = makeTree(tree);
  const at = (name: string) => path.join(root, name);
  const hook = async (payload: object, host = "claude") => {
    const input = Buffer.from(JSON.stringify({ session_id: "one", cwd: root, ...payload }));
    return (await respond(input, parseHookArguments(["hook", host, "--root", root]), deadlineIn(60_000))).reply;
  };
  let calls = 0;
  const start = async (tool_name: string, tool_input: object) => {
    const call = { tool_use_id: `call-${++calls}`, tool_name, tool_input };
    await hook({ hook_event_name: "PreToolUse", ...call });
    return () => hook({ hook_event_name: "PostToolUse", ...call, tool_response: { stdout: "", stderr: "" } });
  };
  const write = (name: string, content: string) => {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), content);
  };
  return {
    root,
    at,
    hook,
    start,
    write,
    read: (name: string) => fs.readFileSync(at(name), "utf8"),
    run: (...args: string[]) => aswInProcess(args, { cwd: root }),
    prompt: (prompt: string) => hook({ hook_event_name: "UserPromptSubmit", prompt }),
    /** A command whose work `effect` does. Resolves with the hook's reply afterwards. */
    async command(command: string, effect: () => void) {
      const end = await start("Bash", { command });
      effect();
      return end();
    },
    /** Runs asw at a terminal, types this at its question, and resolves with the exit code. */
    answer(subcommand: string, typed: string) {
      const line = `"${process.execPath}" "${ASW}" ${subcommand}`;
      const child = spawn("script", ["-qec", line, "/dev/null"], { cwd: root, env: testEnv() });
      child.stdout.on("data", (chunk) => String(chunk).includes("[y/N]") && child.stdin.write(typed));
      return new Promise((resolve) => child.on("close", resolve));
    },
  };
}

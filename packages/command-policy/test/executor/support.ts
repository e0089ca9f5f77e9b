import { execFileSync } from "node:child_process";
import { makeTree } from "#testing";
import { CommandExecutor, type CommandExecutorOptions } from "../../src/index.js";

/** An executor in a new folder, with a person who approves whatever is asked. */
export function setUp(tree = {}, options: CommandExecutorOptions = {}) {
  const root = makeTree(tree);
  return { root, executor: new CommandExecutor({ cwd: root, onAsk: () => true, ...options }) };
}

/** A zombie counts as ended: in a container nobody may ever reap it. */
export function isRunning(pid: number | string) {
  if (!(Number(pid) > 0)) throw new Error(`not a process id: ${pid}`);
  try {
    return !execFileSync("ps", ["-o", "stat=", "-p", String(Number(pid))], { encoding: "utf8" }).startsWith("Z");
  } catch {
    return false;
  }
}

/** Options that abort a command once it has printed something, so that no test has to guess how long that takes. */
export function abortOnOutput() {
  const controller = new AbortController();
  return { signal: controller.signal, onOutput: () => controller.abort() };
}

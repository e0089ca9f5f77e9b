import { spawnSync } from "node:child_process";
import { CONFIG_NAME } from "@asw/workspace/projects";
import { HOST_TIMEOUT_SECONDS } from "../../hosts/install/hook-command.js";
import type { HostSetup } from "../../hosts/install/host-setup.js";

/** Every policy denies this. It is only ever text to judge. */
const FORBIDDEN_COMMAND = `touch ${CONFIG_NAME}`;

/** Runs the installed command as the host would, with a call that it must refuse. Returns what went wrong. */
export function sendTestCall({ host, shellCall }: HostSetup, command: string, folder: string): string[] {
  const [shell, flag] = process.platform === "win32" ? ["powershell", "-Command"] : ["/bin/sh", "-c"];
  const line = process.platform === "win32" && !command.startsWith("& ") ? `& ${command}` : command;
  const { status, stdout, stderr, error } = spawnSync(shell, [flag, line], {
    cwd: folder,
    env: { ...process.env, ASW_DOCTOR: "1", CLAUDE_PROJECT_DIR: folder, GEMINI_PROJECT_DIR: folder },
    input: JSON.stringify({ ...shellCall(FORBIDDEN_COMMAND), cwd: folder }),
    encoding: "utf8",
    timeout: HOST_TIMEOUT_SECONDS * 1000,
  });
  if (status === 0 && stdout.includes("asw [")) return [];
  if (status === 0)
    return [`The hook for ${host.title} let a forbidden test call pass. Run \`asw init ${host.name}\`.`];
  const cause =
    stderr
      ?.trim()
      .split("\n")
      .find((each) => /^asw|Error/.test(each)) ??
    error?.message ??
    stderr.trim();
  return [`The hook for ${host.title} failed on a test call, so it blocks every call: ${cause}`];
}

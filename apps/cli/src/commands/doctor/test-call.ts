import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { findProgram, searchPath } from "@asw/core/processes";
import { CONFIG_NAME } from "@asw/workspace/projects";
import { HOST_TIMEOUT_SECONDS } from "../../hosts/install/hook-command.js";
import type { HostSetup } from "../../hosts/install/host-setup.js";
import { EXIT } from "../../output/exit.js";

/** Every policy denies this. It is only ever text to judge. */
const FORBIDDEN_COMMAND = `touch ${CONFIG_NAME}`;

/** Runs the installed command as the host would, with a call that it must refuse. Returns what went wrong. */
export function sendTestCall(setup: HostSetup, command: string, folder: string): string[] {
  const { host, shellCall } = setup;
  const [shell = "", ...flags] = shellOf(setup);
  const { status, stdout, stderr, error } = spawnSync(shell, [...flags, command], {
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
  // Hosts block a call on exit code 2 alone.
  const outcome = status === EXIT.misuse ? "it blocks every call" : "calls may run unjudged";
  return [`The hook for ${host.title} failed on a test call, so ${outcome}: ${cause}`];
}

/** Claude Code takes the bash that comes with Git for Windows, and PowerShell where there is none. */
function shellOf({ windowsShell }: HostSetup): string[] {
  if (process.platform !== "win32") return ["/bin/sh", "-c"];
  const besideGit = searchPath(process.env)
    .filter((folder) => findProgram("git", [folder]))
    .map((folder) => join(folder, "../bin"));
  const bash = process.env.CLAUDE_CODE_GIT_BASH_PATH || findProgram("bash", besideGit);
  return windowsShell === "bash" && bash ? [bash, "-c"] : ["powershell", "-NoProfile", "-Command"];
}

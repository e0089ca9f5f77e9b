import type { Channel, ExecResult, Launch, Start } from "@asw/command-policy/internal";
import { findProgram, runProcess } from "@asw/command-policy/internal";
import { type Container, runInContainer } from "../bubblewrap/run.js";
import { trustedPath } from "../mounts/system.js";
import type { SandboxRules } from "../types.js";
import { answerStandIn, STAND_IN_FOLDER, standInScript } from "./preflight.js";
import { ignoreLines } from "./skip-masked.js";
import type { GitSettings } from "./user-settings.js";

export const GIT_CONFIG = "/run/asw/gitconfig";
const GIT_IGNORE = "/run/asw/gitignore";

/** Room for the names of all files in a very large repository. A forecast ends with its command. */
const FORECAST_LIMITS = { timeoutMs: Number.POSITIVE_INFINITY, maxOutputBytes: 256 * 1024 ** 2 };

/** Git's global settings inside. A git gc in the background would be killed halfway when its command ends. */
export function gitFiles({ config, ignore }: GitSettings, secretFiles: readonly string[]): Record<string, string> {
  return {
    [GIT_CONFIG]: `${config}[core]\nexcludesFile = ${GIT_IGNORE}\n[gc]\nautoDetach = false\n`,
    [GIT_IGNORE]: ignore + ignoreLines(secretFiles),
  };
}

/** Runs a launch with the stand-in for git on its PATH, and answers that for as long as the launch runs. */
export async function runWithPreflight(
  container: Container,
  launch: Launch,
  start: Start,
  { rules, onRefusal }: { rules: SandboxRules; onRefusal(reason: string): void },
): Promise<ExecResult> {
  const git = findProgram("git", trustedPath(launch.env, rules.writeRoots));
  if (!git) return runInContainer(container, launch, start);

  const ended = new AbortController();
  const runGit = (args: string[], cwd: string): Promise<ExecResult> => {
    const env = { ...launch.env, LC_ALL: "C", GIT_OPTIONAL_LOCKS: "0" };
    const helper = { argv: [git, ...args], cwd, env, channels: [] };
    return runInContainer({ ...container, onLeftProcesses: undefined }, helper, (wrapped) =>
      runProcess(wrapped, { ...FORECAST_LIMITS, signal: ended.signal }),
    );
  };
  let answering: Promise<unknown> | undefined;
  const channel: Channel = {
    connect(stream): void {
      // If this fails, the stream is closed, and the stand-in lets git go ahead.
      answering = answerStandIn(stream, { rules, mounts: container.mounts, runGit, onRefusal }).catch(() => undefined);
    },
  };
  const files = { ...container.files, [`${STAND_IN_FOLDER}/git`]: standInScript(git, 3 + launch.channels.length) };
  const env = { ...launch.env, PATH: `${STAND_IN_FOLDER}:${launch.env.PATH}` };
  try {
    return await runInContainer(
      { ...container, files },
      { ...launch, env, channels: [...launch.channels, channel] },
      start,
    );
  } finally {
    ended.abort();
    await answering;
  }
}

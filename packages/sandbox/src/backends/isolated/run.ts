import { closeSync, openSync } from "node:fs";
import { constants } from "node:os";
import { type Channel, type ExecResult, type Launch, quote, runProcess, type Start } from "@asw/core/processes";
import { mountAt } from "../../layout/mounts.js";
import { hold, isWithinAny } from "../../layout/paths.js";
import type { Mount } from "../../layout/types.js";
import { assertFewMounts } from "../bubblewrap/starter.js";
import { refusalOf } from "../refusals.js";

/** Without --cap-drop, root could unmount a mask. */
const ISOLATION: readonly string[] = [
  "--unshare-all",
  "--unshare-user",
  "--cap-drop",
  "ALL",
  "--die-with-parent",
  "--new-session",
  "--clearenv",
  "--as-pid-1",
];

/** Holds the command's words, since bubblewrap takes only 9,000 arguments. /dev is always private. */
const WORDS = "/dev/.command";

const ENDING_SIGNALS = ["SIGTERM", "SIGKILL", "SIGINT", "SIGHUP"] as const;

/** One run of bubblewrap. */
export interface Container {
  /** The command that starts bubblewrap. */
  starter: readonly string[];
  mounts: readonly Mount[];
  /** What lies in these is mounted by descriptor, since another command can change it. */
  writeRoots: readonly string[];
  /** Whether it keeps the network that `starter` gives it. Otherwise it has only a loopback of its own. */
  sharesNetwork: boolean;
  /** Whether masked files look empty. */
  blankMasks?: boolean;
  /** Contents by path. */
  files: Readonly<Record<string, string>>;
  /** Called if the command leaves processes running. */
  onLeftProcesses?: () => void;
}

/** Runs a launch under bubblewrap. Throws a `PolicyError` if that did not get as far as starting it. */
export async function runInContainer(container: Container, launch: Launch, start: Start): Promise<ExecResult> {
  const channels = [...launch.channels];
  const pass = (channel: Channel): string => String(2 + channels.push(channel));
  let status = "";
  let wasStopped = false;
  const group = (): number | undefined => {
    wasStopped = true;
    // Bubblewrap itself dies at once of SIGTERM, which would leave the command no time to clean up.
    return Number(/"child-pid": (\d+)/.exec(status)?.[1]) || undefined;
  };

  try {
    const init = initScript(container.onLeftProcesses && pass(container.onLeftProcesses));
    // The environment goes in the options, so that it is neither on show in ps nor applied to bubblewrap itself.
    const options = pass(`${optionsFor(container, launch, pass).join("\0")}\0`);
    const statusFd = pass((text) => {
      status += text;
    });
    const argv = [...container.starter, ...ISOLATION, "--json-status-fd", statusFd, "--args", options];
    const result = await start({
      argv: [...argv, "--", "/bin/sh", "-c", init, "sh"],
      cwd: "/",
      env: {},
      channels,
      group,
    });
    if (wasStopped) return withSignal(result);
    if (!status.includes('"exit-code"') && result.signal === null) throw refusalOf(result.stderr);
    return result;
  } finally {
    for (const channel of channels.slice(launch.channels.length)) if (typeof channel === "number") closeSync(channel);
  }
}

/** Starts a short command of the sandbox's own. */
export function startBriefly(launch: Launch): Promise<ExecResult> {
  return runProcess(launch, { timeoutMs: 30_000, maxOutputBytes: 2_000 });
}

/**
 * Process 1 inside. Bubblewrap returns before its own would have ended, but waits for this one, and so until nothing
 * of the command is left. It also answers 127 for a missing program. Its own remarks, such as "Killed", are dropped.
 * Processes that are still there a moment after the command are reported on `reportFd`.
 */
function initScript(reportFd: string | undefined): string {
  const prepare = `. ${WORDS}; exec 9>&2 2>/dev/null`;
  if (reportFd === undefined) return `${prepare}; (exec "$@" 2>&9 9>&-); exit`;
  const report = `kill -s 0 -- -1 && /bin/sleep 0.1 && kill -s 0 -- -1 && echo >&${reportFd}`;
  return `${prepare}; (exec "$@" 2>&9 9>&- ${reportFd}>&-); code=$?; ${report}; exit $code`;
}

function optionsFor(container: Container, { argv, cwd, env }: Launch, pass: (channel: Channel) => string): string[] {
  const { mounts, writeRoots, sharesNetwork, files } = container;
  const options = [...(sharesNetwork ? ["--share-net"] : []), "--chdir", cwd];
  for (const [name, value] of Object.entries(env)) options.push("--setenv", name, value);
  try {
    assertFewMounts(mounts.length);
    for (const mount of mounts) options.push(...mountOptions(mount, container, pass));
  } catch (error) {
    throw refusalOf(error);
  }
  for (const [path, content] of Object.entries(files)) options.push("--perms", "755", "--file", pass(content), path);
  // Root needs no capability to write to /proc/sys, and bubblewrap leaves that open.
  options.push("--proc", "/proc", "--remount-ro", "/proc", "--dev", "/dev");
  // Otherwise a write outside would seem to succeed, and be lost.
  const emptied = mounts.filter((mount) => mount.as === "empty" && mountAt(mounts, mount.path) === mount);
  for (const { path } of emptied) options.push("--remount-ro", path);
  if (!writeRoots.includes("/")) options.push("--remount-ro", "/");
  // Last, and in braces, so that nothing runs if the options or the words are cut short.
  return [...options, "--file", pass(`{ set -- ${argv.map(quote).join(" ")}; }`), WORDS];
}

function mountOptions(
  mount: Mount,
  { writeRoots, blankMasks }: Container,
  pass: (channel: Channel) => string,
): string[] {
  const { path, as } = mount;
  if (as === "link") return ["--symlink", mount.to, path];
  if (as === "temp") return ["--bind-fd", pass(hold(mount.from)), path];
  if (as === "empty" || as === "cache") return ["--tmpfs", path];
  if (as === "masked-folder") return ["--perms", "000", "--tmpfs", path, "--remount-ro", path];
  if (as === "masked" && blankMasks) return ["--ro-bind-data", pass(openSync("/dev/null", "r")), path];
  // Devices cannot be opened on such a mount, so a read fails rather than finding an empty file.
  if (as === "masked") return ["--ro-bind", "/dev/null", path];
  const bind = as === "writable" ? "--bind" : "--ro-bind";
  return isWithinAny(writeRoots, path) ? [`${bind}-fd`, pass(hold(path)), path] : [`${bind}-try`, path, path];
}

/** Process 1 reports a signal as a shell does. */
function withSignal(result: ExecResult): ExecResult {
  const signal = ENDING_SIGNALS.find((name) => result.exitCode === 128 + constants.signals[name]);
  return signal ? { ...result, exitCode: null, signal } : result;
}

import { closeSync } from "node:fs";
import { constants } from "node:os";
import type { Channel, ExecResult, Launch, Start, Stdin } from "@asw/command-policy/internal";
import { quote } from "@asw/command-policy/internal";
import { hold, isWithinAny } from "./paths.js";
import { refusalOf } from "./refusals.js";
import type { Standby } from "./standby.js";
import type { Mount } from "./types.js";

/** Without --cap-drop, root could unmount a mask; without --disable-userns, anyone could regain that power. */
const ISOLATION: readonly string[] = [
  "--unshare-all",
  "--disable-userns",
  "--cap-drop",
  "ALL",
  "--die-with-parent",
  "--new-session",
  "--clearenv",
  "--as-pid-1",
];

/**
 * Ends the options, since --disable-userns is an error without it. So a bubblewrap whose owner ends before sending them
 * all gives up at once. Otherwise it would fork and die, and its child would wait for it forever.
 */
const LAST_OPTION = "--unshare-user";

/** Holds the command's words, which come too late for a bubblewrap that was started ahead. /dev is always private. */
const WORDS = "/dev/.command";

/**
 * Process 1 inside. Bubblewrap returns before its own would have ended, but waits for this one, and so until nothing
 * of the command is left. It also answers 127 for a missing program. Its own remarks, such as "Killed", are dropped.
 */
const INIT = `. ${WORDS}; exec 9>&2 2>/dev/null; (exec "$@" 2>&9 9>&-); exit`;

/** Bubblewrap takes 9,000 arguments, and each mount needs up to six. */
const MAX_MOUNTS = 1_200;

export interface Cell {
  /** The path of bwrap. */
  program: string;
  mounts: readonly Mount[];
  /** What lies in these is mounted by descriptor, since another command can change it. */
  writeRoots: readonly string[];
  network: boolean;
  /** Contents by path. */
  files: Readonly<Record<string, string>>;
  standby?: Standby;
}

/** Runs a launch under bubblewrap. Throws a `PolicyError` if that did not get as far as starting it. */
export async function runInCell(cell: Cell, launch: Launch, start: Start): Promise<ExecResult> {
  const channels = [...launch.channels];
  const pass = (channel: Channel): string => String(2 + channels.push(channel));
  let status = "";
  let stdin: Stdin = "ignore";
  let wasStopped = false;
  const group = (): number | undefined => {
    wasStopped = true;
    // Bubblewrap itself dies at once of SIGTERM, which would leave the command no time to clean up.
    return Number(/"child-pid": (\d+)/.exec(status)?.[1]) || undefined;
  };

  try {
    const options = optionsFor(cell, launch, pass);
    const statusFd = pass((text) => {
      // By now bubblewrap has its options, and is busy for a while.
      if (status === "") void cell.standby?.expectAnother(wrapped, stdin);
      status += text;
    });
    // The environment goes in the options, so that it is neither on show in ps nor applied to bubblewrap itself.
    const argv = [cell.program, ...ISOLATION, "--json-status-fd", statusFd, "--args", pass(`${options.join("\0")}\0`)];
    argv.push("--", "/bin/sh", "-c", INIT, "sh");
    const wrapped: Launch = { argv, cwd: "/", env: {}, channels, group };
    const takeStarted: Launch["takeStarted"] = (wanted) => {
      stdin = wanted;
      return cell.standby?.take(wrapped, stdin);
    };
    const result = await start({ ...wrapped, takeStarted });
    if (wasStopped) return withSignal(result);
    if (!status.includes('"exit-code"') && result.signal === null) throw refusalOf(result.stderr);
    return result;
  } finally {
    for (const channel of channels) if (typeof channel === "number") closeSync(channel);
  }
}

function optionsFor(cell: Cell, { argv, cwd, env }: Launch, pass: (channel: Channel) => string): string[] {
  const options = [...(cell.network ? ["--share-net"] : []), "--chdir", cwd];
  for (const [name, value] of Object.entries(env)) options.push("--setenv", name, value);
  try {
    if (cell.mounts.length > MAX_MOUNTS) throw new Error(`there are over ${MAX_MOUNTS} secret or protected paths`);
    for (const mount of cell.mounts) options.push(...mountOptions(mount, cell.writeRoots, pass));
  } catch (error) {
    throw refusalOf(error);
  }
  for (const [path, content] of Object.entries(cell.files)) options.push("--file", pass(content), path);
  // Root needs no capability to write to /proc/sys, and bubblewrap leaves that open.
  options.push("--proc", "/proc", "--remount-ro", "/proc", "--dev", "/dev");
  // In braces, so that a list that is cut short is an error and not another command.
  options.push("--file", pass(`{ set -- ${argv.map(quote).join(" ")}; }`), WORDS);
  // Otherwise a write outside would seem to succeed, and be lost.
  if (!cell.writeRoots.includes("/")) options.push("--remount-ro", "/");
  return [...options, LAST_OPTION];
}

function mountOptions(mount: Mount, writeRoots: readonly string[], pass: (fd: number) => string): string[] {
  const { path, as } = mount;
  if (as === "link") return ["--symlink", mount.to, path];
  if (as === "empty") return ["--tmpfs", path];
  if (as === "masked-folder") return ["--perms", "000", "--tmpfs", path, "--remount-ro", path];
  // Devices cannot be opened on such a mount, so a read fails rather than finding an empty file.
  if (as === "masked") return ["--ro-bind", "/dev/null", path];
  const bind = as === "writable" ? "--bind" : "--ro-bind";
  return isWithinAny(writeRoots, path) ? [`${bind}-fd`, pass(hold(path)), path] : [`${bind}-try`, path, path];
}

/** Process 1 reports a signal as a shell does. */
function withSignal(result: ExecResult): ExecResult {
  const signal = (["SIGTERM", "SIGKILL"] as const).find((name) => result.exitCode === 128 + constants.signals[name]);
  return signal ? { ...result, exitCode: null, signal } : result;
}

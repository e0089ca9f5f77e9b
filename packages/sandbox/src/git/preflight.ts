// Git goes on past a file that it cannot change, and would leave a branch half switched. So a stand-in for git on PATH
// asks us first, and we work out which files the command would change. This guards against accidents only: a command
// that goes around it is still held by the mounts.
import { resolve } from "node:path";
import type { Duplex } from "node:stream";
import { type ExecResult, quote } from "@asw/command-policy/internal";
import { isWithin } from "@asw/core";
import { show } from "@asw/core/internal";
import { isMask, mountAt } from "../mounts/plan.js";
import type { Mount, SandboxRules } from "../types.js";
import { parseGitCommand } from "./command.js";
import { FORECASTS, type Git } from "./forecast.js";

export const STAND_IN_FOLDER = "/run/asw/bin";

/** More than Linux lets a program be given. */
const MAX_QUESTION_LENGTH = 4 * 1024 ** 2;
const NAMED_FILES = 5;

export interface PreflightSetup {
  rules: SandboxRules;
  mounts: readonly Mount[];
  /** Runs the real git with the command's own mounts and network. */
  runGit(args: string[], cwd: string): Promise<ExecResult>;
  onRefusal(reason: string): void;
}

/** The stand-in. It sends its word count, folder and words on `descriptor`, unless a program between has closed that. */
export function standInScript(git: string, descriptor: number): string {
  const subcommands = Object.keys(FORECASTS).map((name) => `*" ${name} "*`);
  return `#!/bin/sh
case " $* " in ${subcommands.join("|")})
  if [ /proc/self/fd/${descriptor} -ef /proc/1/fd/${descriptor} ]; then
    printf '%s\\0' $# "$PWD" "$@" >&${descriptor} && read -r refusal <&${descriptor}
    [ -z "$refusal" ] || { printf 'asw: %s\\n' "$refusal" >&2; exit 1; }
  fi
esac
exec ${quote(git)} "$@"
`;
}

/** Answers each question of the stand-in with a line: the refusal, or nothing. Resolves once the stream has ended. */
export async function answerStandIn(stream: Duplex, setup: PreflightSetup): Promise<void> {
  let pending = "";
  for await (const text of stream.setEncoding("utf8")) {
    pending += text;
    if (pending.length > MAX_QUESTION_LENGTH) return;
    for (;;) {
      const [count, cwd = "/", ...words] = pending.split("\0");
      if (!(words.length > Number(count))) break;
      pending = words.slice(Number(count)).join("\0");
      const reason = await refusalOf(words.slice(0, Number(count)), cwd, setup);
      if (reason) setup.onRefusal(reason);
      stream.write(`${reason ?? ""}\n`);
    }
  }
}

async function refusalOf(argv: string[], cwd: string, setup: PreflightSetup): Promise<string | undefined> {
  const command = parseGitCommand(argv);
  const forecast = Object.hasOwn(FORECASTS, command.name) ? FORECASTS[command.name] : undefined;
  const git: Git = async (...args) => {
    const { exitCode, stdout } = await setup.runGit([...command.globalOptions, ...args], cwd);
    return exitCode === 0 ? stdout : undefined;
  };
  const changed = (await forecast?.(command, git)) ?? [];
  const top = changed.length > 0 ? (await git("rev-parse", "--show-toplevel"))?.slice(0, -1) : undefined;
  if (top === undefined) return undefined;

  const blocked = [...new Set(changed.flatMap((path) => blockedAt(resolve(top, path), setup) ?? []))];
  if (blocked.length === 0) return undefined;
  const more = blocked.length > NAMED_FILES ? ` and ${blocked.length - NAMED_FILES} more` : "";
  const files = blocked.slice(0, NAMED_FILES).map(show).join(", ") + more;
  const isRemoval = command.name === "worktree" && command.words[0] !== "add";
  const remedy = isRemoval ? "Run it as a command of its own, with no other options" : "Ask the user to run it";
  return `git ${command.name} was not run, since it would change what is secret, protected or read-only: ${files}. ${remedy}.`;
}

/** The path at or under this one that cannot be changed, or whose change would be reverted. */
function blockedAt(path: string, { rules, mounts }: PreflightSetup): string | undefined {
  const isClosed = (mount: Mount): boolean => mount.as === "read-only" || isMask(mount);
  const own = mountAt(mounts, path);
  if (rules.isProtected(path) || (own && isClosed(own))) return path;
  return mounts.find((mount) => isWithin(path, mount.path) && isClosed(mount))?.path;
}

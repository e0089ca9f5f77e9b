// Claude Code runs each command in a snapshot of the person's shell, where `grhh` may stand for `git reset --hard`.
import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { entriesOf, readRegularFile, statOf } from "@asw/core/files";
import { expandAliases } from "@asw/workspace/hosts";
import { wordsOf } from "../../settings/shell-words.js";
import type { Action } from "../host.js";
import { homeFolder } from "../shared.js";

const MAX_SNAPSHOT_BYTES = 16 << 20;
/** Well inside the hook's deadline. */
const START_UP_MS = 4_000;
/** `alias -- NAME=VALUE` as bash and zsh quote it, and `unalias NAME`. */
const DEFINITION = /^(un)?alias (?:-\S* )*((?:\$'(?:[^'\\]|\\.)*'|'[^']*'|\\.|[^\s'\\])+)/gms;
const ESCAPES: Record<string, string> = { n: "\n", t: "\t" };
/** Claude Code drops the person's alias for each of these. */
const REPLACED = ["find", "grep", "pkill", "which", "unsetenv"];

/** The same actions, with each shell line as the shell will read it. */
export function withAliases(actions: Action[]): Action[] {
  const aliases = actions.some(({ kind }) => kind === "exec") ? aliasesIn(definitions()) : new Map();
  return actions.map((action) => {
    if (action.kind !== "exec" || typeof action.command !== "string") return action;
    const command = expandAliases(action.command, aliases);
    return command === action.command ? action : { ...action, command, typed: action.command };
  });
}

/** A session takes its snapshot only after the hook for its first command, so until then the shell itself is asked. */
function definitions(): string {
  const shell = process.env.CLAUDE_CODE_SHELL || process.env.SHELL || "";
  const isZsh = basename(shell).includes("zsh");
  const startUpFile = isZsh ? join(process.env.ZDOTDIR || homedir(), ".zshrc") : join(homedir(), ".bashrc");
  const editedAt = statOf(startUpFile)?.mtimeMs;
  const snapshot = newestSnapshot();
  const saved = (snapshot && readRegularFile(snapshot.file, MAX_SNAPSHOT_BYTES)?.toString()) ?? "";
  if (editedAt === undefined || (snapshot && snapshot.time >= editedAt)) return saved;

  const script = `. "$0" </dev/null >/dev/null 2>&1; echo; \\builtin alias ${isZsh ? "-L" : "-p"}`;
  const { stdout } = spawnSync(/bash|zsh/.test(basename(shell)) ? shell : "bash", ["-lc", script, startUpFile], {
    cwd: homedir(),
    stdio: ["ignore", "pipe", "ignore"],
    encoding: "utf8",
    timeout: START_UP_MS,
    killSignal: "SIGKILL",
  });
  return `${saved}\n${stdout ?? ""}`;
}

/** Nothing ties a snapshot to its session, but all of them come from the same start-up files. */
function newestSnapshot(): { file: string; time: number } | undefined {
  const folder = join(homeFolder(".claude", "CLAUDE_CONFIG_DIR"), "shell-snapshots");
  const files = entriesOf(folder).flatMap(({ name }) => (/^snapshot-.*\.sh$/.test(name) ? join(folder, name) : []));
  return files
    .map((file) => ({ file, time: statOf(file)?.mtimeMs ?? 0 }))
    .sort((one, other) => other.time - one.time)[0];
}

function aliasesIn(script: string): Map<string, string> {
  const aliases = new Map<string, string>();
  for (const [, isRemoval, quoted = ""] of script.matchAll(DEFINITION)) {
    const [name = "", ...value] = unquoted(quoted).split("=");
    if (isRemoval) aliases.delete(name);
    else if (value.length > 0 && !REPLACED.includes(name)) aliases.set(name, value.join("="));
  }
  return aliases;
}

/** zsh writes a value with a line break as $'…'. */
function unquoted(word: string): string {
  const [, name, escaped] = /^([^'=]+=)\$'(.*)'$/s.exec(word) ?? [];
  if (escaped === undefined) return wordsOf(word).join("");
  return name + escaped.replace(/\\(.)/g, (_, char: string) => ESCAPES[char] ?? char);
}

// Gemini puts a hook's `ask` to the person even when there is none, and a headless run then ends without a word.
// Its input does not tell the two apart, so this looks at the process that started the hook.
import { readFileSync, readlinkSync } from "node:fs";

interface Process {
  parent: number;
  commandLine: string;
  hasTerminal: boolean;
}

const GEMINI = /^(\S*node\S* (-\S+ )*)?(\S.*\/)?gemini(\.js)?( |$)/;
const PROMPT_FLAG = / (-p|--prompt)[ =]/;

/** A shell stands between Gemini and the hook, unless it has replaced itself with the hook. */
export async function isHeadless(): Promise<boolean> {
  const parent = await processWithId(process.ppid);
  const gemini = parent && !GEMINI.test(parent.commandLine) ? await processWithId(parent.parent) : parent;
  if (!gemini || !GEMINI.test(gemini.commandLine)) return false;
  const isCi = process.env.CI === "true" || process.env.GITHUB_ACTIONS === "true";
  return isCi || !gemini.hasTerminal || PROMPT_FLAG.test(gemini.commandLine);
}

function processWithId(id: number): Promise<Process | undefined> {
  return (process.platform === "linux" ? fromProc(id) : fromPs(id)).catch(() => undefined);
}

async function fromProc(id: number): Promise<Process> {
  return {
    parent: Number(/^PPid:\s*(\d+)/m.exec(readFileSync(`/proc/${id}/status`, "utf8"))?.[1]),
    commandLine: readFileSync(`/proc/${id}/cmdline`, "utf8").replaceAll("\0", " "),
    hasTerminal: [0, 1].every((stream) => /^\/dev\/(pts|tty)/.test(readlinkSync(`/proc/${id}/fd/${stream}`))),
  };
}

async function fromPs(id: number): Promise<Process> {
  const { execFileSync } = await import("node:child_process");
  const row = execFileSync("/bin/ps", ["-o", "ppid=,tty=,args=", "-p", String(id)], { encoding: "utf8" });
  const [parent, terminal = "?", ...words] = row.trim().split(/\s+/);
  return { parent: Number(parent), commandLine: words.join(" "), hasTerminal: !terminal.startsWith("?") };
}

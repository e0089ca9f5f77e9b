import fs from "node:fs";
import path from "node:path";
import type { Readable } from "node:stream";

const WORD = /(?:'[^']*'|"[^"]*"|[^\s'";|&<>()])+/g;
const MAX_CAPTURED = 1 << 20;

/**
 * The arguments for bash that start a target from the scene's root. Since the user wrote `command` in another
 * folder, a word that names a file there becomes its absolute path.
 */
export function shellArguments(command: string, root: string): string[] {
  const line = command.replace(WORD, (word) => {
    const bare = word.replace(/^(['"])(.*)\1$/s, "$2");
    if (bare.includes("{root}")) return quote(bare.replaceAll("{root}", () => root));
    return /[./]/.test(bare) && fs.existsSync(bare) && fs.statSync(bare).isFile() ? quote(path.resolve(bare)) : word;
  });
  return ["--norc", "-c", line];
}

/** Drains `stream`, and returns a function that gives its last megabyte so far. */
export function captureOutput(stream: Readable | null): () => string {
  let text = "";
  stream?.setEncoding("utf8").on("data", (chunk: string) => {
    text = (text + chunk).slice(-MAX_CAPTURED);
  });
  return () => text;
}

/** Ends a process that was started detached, with all that it started. */
export function killGroup(pid: number | undefined): void {
  try {
    if (pid) process.kill(-pid, "SIGKILL");
  } catch {
    // It has ended by itself.
  }
}

/** Why a process is gone, with the line of its standard error that most likely names the cause. */
export function exitError(what: string, status: number | string | null, stderr: string): Error {
  const lines = stderr.trim().split("\n");
  const cause = lines.find((line) => /^\w*Error\b/.test(line)) ?? lines.at(-1);
  return new Error(`${what} ended${status === null ? "" : ` with ${status}`}${cause ? `: ${cause}` : ""}`);
}

export function quote(word: string): string {
  return `'${word.replaceAll("'", "'\\''")}'`;
}

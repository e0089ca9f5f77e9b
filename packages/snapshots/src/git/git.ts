import { isUtf8 } from "node:buffer";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isWithin } from "@asw/core";
import { hasCode, messageOf } from "@asw/core/files";
import { findProgram, searchPath, spawnProcess } from "@asw/core/processes";
import { nameFromBytes, toSystemPath } from "@asw/symlink-barrier/restoring";
import { tooLate, UndoError } from "../model/errors.js";
import type { View } from "../store/view.js";

/** A repository's settings can name programs. With these, and with no real work tree, plumbing starts none of them. */
const SETTINGS = ["core.hooksPath=/dev/null", "core.fsmonitor=false", "core.sparseCheckout=false", "gc.auto=0"];
const ENVIRONMENT = {
  LC_ALL: "C",
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_ALLOW_PROTOCOL: "",
  GIT_NO_LAZY_FETCH: "1",
  GIT_NO_REPLACE_OBJECTS: "1",
  GIT_LITERAL_PATHSPECS: "1",
  GIT_OPTIONAL_LOCKS: "0",
  GIT_COMMITTER_NAME: "asw",
  GIT_COMMITTER_EMAIL: "",
};

const LONGEST_TIMER_MS = 2 ** 31 - 1;

interface RunOptions {
  input?: string;
  /** A scratch folder. Git never sees the real files, so it runs no filter on them. */
  workTree?: string;
  indexFile?: string;
}

/** Git's plumbing on one git folder. */
export class Git {
  readonly folder: string;
  readonly #store: View;

  constructor(store: View, folder: string) {
    this.#store = store;
    this.folder = folder;
  }

  async run(
    args: readonly string[],
    { input = "", workTree = this.folder, indexFile }: RunOptions = {},
  ): Promise<string> {
    const { settings, deadline } = this.#store;
    // The agent can write to the project, so no program is taken from there.
    const folders = searchPath(settings.env).filter(
      (folder) => settings.root === "/" || !isWithin(settings.root, folder),
    );
    const program = findProgram("git", folders);
    if (program === undefined) throw this.#failure("it is not on the PATH.");
    const places = [`--git-dir=${this.folder}`, `--work-tree=${workTree}`];
    const argv = [program, ...SETTINGS.flatMap((each) => ["-c", each]), ...places, ...args];
    const env = { ...ENVIRONMENT, ...(indexFile && { GIT_INDEX_FILE: indexFile }) };
    const child = spawnProcess({ argv, cwd: workTree, env, channels: [] }, "pipe");
    const timer = setTimeout(() => child.kill(), Math.min(deadline - Date.now(), LONGEST_TIMER_MS));
    const [stdout, stderr]: [Buffer[], Buffer[]] = [[], []];
    child.stdout?.on("data", (chunk) => stdout.push(chunk));
    child.stderr?.on("data", (chunk) => stderr.push(chunk));
    child.stdin?.on("error", () => {}).end(toSystemPath(input));
    const [status] = await once(child, "close").catch((error) => [messageOf(error)]);
    clearTimeout(timer);
    if (status === 0) return decode(Buffer.concat(stdout));
    throw child.killed ? tooLate() : this.#failure(Buffer.concat(stderr).toString().trim() || String(status));
  }

  /** Undefined if git fails, as it does in a broken repository. */
  attempt(args: readonly string[], options?: RunOptions): Promise<string | undefined> {
    return unlessGitFails(this.run(args, options));
  }

  async inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
    const folder = mkdtempSync(join(this.#store.location.folder, "scratch-"));
    try {
      return await work(folder);
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }

  #failure(cause: string): UndoError {
    return new UndoError("ERR_UNDO_GIT", `git failed in ${this.folder}: ${cause}`);
  }
}

export async function unlessGitFails<T>(result: Promise<T>): Promise<T | undefined> {
  try {
    return await result;
  } catch (error) {
    if (hasCode(error, "ERR_UNDO_GIT")) return undefined;
    throw error;
  }
}

export function linesOf(output: string | undefined): string[] {
  return (output ?? "").split("\n").filter(Boolean);
}

/** Each field is decoded alone, so that one name that is not UTF-8 leaves the others as they are. */
function decode(output: Buffer): string {
  if (isUtf8(output)) return output.toString();
  return output.toString("latin1").replace(/[^\0\n\t]+/g, (field) => nameFromBytes(Buffer.from(field, "latin1")));
}

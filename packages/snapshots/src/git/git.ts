import { isUtf8 } from "node:buffer";
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isWithin } from "@asw/core";
import { hasCode } from "@asw/core/files";
import { findProgram, searchPath } from "@asw/core/processes";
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

  run(args: readonly string[], { input = "", workTree = this.folder, indexFile }: RunOptions = {}): Promise<string> {
    const { settings, deadline } = this.#store;
    // The agent can write to the project, so no program is taken from there.
    const isOurs = (folder: string): boolean => isWithin(settings.root, folder) && settings.root !== "/";
    const program = findProgram(
      "git",
      searchPath(settings.env).filter((folder) => !isOurs(folder)),
    );
    const failed = (cause: string): UndoError =>
      new UndoError("ERR_UNDO_GIT", `git failed in ${this.folder}: ${cause}`);
    if (program === undefined) return Promise.reject(failed("it is not on the PATH."));
    const argv = [...SETTINGS.flatMap((each) => ["-c", each]), `--git-dir=${this.folder}`, `--work-tree=${workTree}`];
    const options = {
      cwd: workTree,
      env: { ...ENVIRONMENT, ...(indexFile && { GIT_INDEX_FILE: indexFile }) },
      encoding: "buffer",
      maxBuffer: Number.POSITIVE_INFINITY,
      timeout: Math.ceil(Math.min(Math.max(1, deadline - Date.now()), 2 ** 31 - 1)),
    } as const;
    return new Promise((resolve, reject) => {
      const child = execFile(program, [...argv, ...args], options, (error, stdout, stderr) => {
        if (!error) resolve(decode(stdout));
        else reject(error.killed ? tooLate() : failed(stderr.toString().trim() || error.message));
      });
      child.stdin?.on("error", () => {}).end(toSystemPath(input));
    });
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

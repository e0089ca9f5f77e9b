import { realpathSync, statSync } from "node:fs";
import type { CheckPath } from "@asw/core";
import { absolute, realPath } from "@asw/core/files";
import { ioError, withCallersPaths } from "../base/errors.js";
import type { Root, RootOptions, WalkEntry } from "../base/types.js";
import { type Judge, type RootSetup, Scope } from "../reach/scope.js";
import { list, mkdir, stat } from "./folders.js";
import { readFile } from "./read.js";
import { remove } from "./remove.js";
import { rename } from "./rename.js";
import { walk } from "./walk.js";
import { updateFile, writeFile } from "./write.js";

/** File operations that cannot be led outside `dir`, which must be a folder or a link to one. */
export function openRoot(dir: string, options: RootOptions = {}): Root {
  const {
    symlinks = "inside",
    hardLinks = "allow",
    checkPath,
    extraRoots = [],
    maxFileBytes,
    copyAttributes,
  } = options;
  assertOneOf("symlinks", symlinks, ["inside", "deny"]);
  assertOneOf("hardLinks", hardLinks, ["allow", "deny"]);
  const root = realpathSync.native(dir);
  if (!statSync(root).isDirectory()) throw ioError("ENOTDIR", "open", dir);
  return rootOf({
    roots: [root, ...extraRoots.map((extra) => realPath(absolute(root, extra)))],
    symlinks,
    hardLinks,
    maxFileBytes: byteCount("maxFileBytes", maxFileBytes),
    copyAttributes,
    judge: checkPath && judgeBothNames(checkPath),
  });
}

/** Touches no file and holds no descriptor, so one can be made for each request. */
export function rootOf(setup: RootSetup): Root {
  const scope = new Scope(setup);
  const walks = new Set<AsyncGenerator<WalkEntry, void>>();
  let isClosed = false;

  function assertOpen(): void {
    if (isClosed) throw Object.assign(new Error("The root is closed."), { code: "EBADF" });
  }

  async function run<T>(operation: () => T | Promise<T>, path: string, dest?: string): Promise<T> {
    assertOpen();
    try {
      return await operation();
    } catch (error) {
      throw withCallersPaths(error, path, dest);
    }
  }

  return {
    path: setup.roots[0],
    readFile: (path, options) => run(() => readFile(scope, path, byteCount("maxBytes", options?.maxBytes)), path),
    writeFile: (path, content, options) => run(() => writeFile(scope, path, content, options?.overwrite ?? true), path),
    updateFile: (path, change) => run(() => updateFile(scope, path, change), path),
    mkdir: (path) => run(() => mkdir(scope, path), path),
    rename: (from, to) => run(() => rename(scope, from, to), from, to),
    remove: (path, options) => run(() => remove(scope, path, options?.recursive ?? false), path),
    stat: (path) => run(() => stat(scope, path), path),
    list: (path = ".") => run(() => list(scope, path), path),
    async *walk(path = ".", options = {}): AsyncGenerator<WalkEntry, void> {
      assertOpen();
      const entries = walk(scope, path, options);
      walks.add(entries);
      try {
        yield* entries;
        // A walk that `close` cut short must not pass for a whole one.
        assertOpen();
      } catch (error) {
        throw withCallersPaths(error, path);
      } finally {
        walks.delete(entries);
      }
    },
    async close(): Promise<void> {
      isClosed = true;
      await Promise.all([...walks].map((entries) => entries.return()));
    },
  };
}

function judgeBothNames(checkPath: CheckPath): Judge {
  return (given, real, access) => {
    const decision = checkPath(real, access);
    return decision.verdict === "allow" && given !== real ? checkPath(given, access) : decision;
  };
}

function assertOneOf(option: string, value: string, choices: string[]): void {
  if (!choices.includes(value)) throw new TypeError(`${option}: expected "${choices.join('" or "')}", got "${value}"`);
}

function byteCount(option: string, value: number | undefined): number | undefined {
  if (value === undefined || value >= 0) return value;
  throw new TypeError(`${option}: expected a number of bytes, got ${value}`);
}

// Compiling the hook's bundle costs more than running it, so V8's bytecode is kept between calls.
// It is code: it lives in the state folder, beside the accepted policies, where an agent may not write.
import crypto from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import v8 from "node:v8";
import { Script } from "node:vm";
import { stateFolder } from "@asw/workspace/internal";
import { writeAtomically } from "../write-atomically.js";

interface HookBundle {
  exports: typeof import("./respond.js");
  /** Adds what this run compiled to the cache, the first time that `path` through the code is taken. */
  saveCache(path: string): void;
}

/** All ASCII, and one function of CommonJS's variables: wrapping it here would copy it. */
const BUNDLE = join(import.meta.dirname, "hook.js");

/** Tells one build from another. A change time cannot be set back, and costs less than a hash. */
export function bundleStamp(): string {
  const { ino, ctimeMs } = statSync(BUNDLE);
  return `${ino}-${ctimeMs}`;
}

export function loadHookBundle(v8Flags?: string): HookBundle {
  const source = readFileSync(BUNDLE, "latin1");
  // V8 itself compares only the source's length.
  const stamp = bundleStamp();
  const cacheFile = join(
    stateFolder(),
    "cache",
    `hook-${crypto.hash("sha256", BUNDLE + process.version).slice(0, 16)}.v8`,
  );
  const cached = readCache(cacheFile, stamp);
  // Only now, since Node's own modules lose their cached bytecode once a flag has changed.
  if (v8Flags) v8.setFlagsFromString(v8Flags);
  const script = new Script(source, { filename: BUNDLE, cachedData: cached?.code });
  const exports = {} as HookBundle["exports"];
  script.runInThisContext()(exports, require, BUNDLE, import.meta.dirname);

  const paths = cached && !script.cachedDataRejected ? cached.paths : [];
  return {
    exports,
    saveCache(path): void {
      if (paths.includes(path)) return;
      const header = Buffer.from(`${[stamp, ...paths, path].join(" ")}\n`);
      try {
        writeAtomically(cacheFile, Buffer.concat([header, script.createCachedData()]), "private");
      } catch {
        // The call is answered, and without a cache the next is only slower.
      }
    },
  };
}

function readCache(file: string, stamp: string): { paths: string[]; code: Buffer } | undefined {
  if (!existsSync(file)) return undefined;
  const bytes = readFileSync(file);
  const end = bytes.indexOf("\n");
  const [found, ...paths] = bytes.toString("latin1", 0, end).split(" ");
  return found === stamp ? { paths, code: bytes.subarray(end + 1) } : undefined;
}

// Compiling the hook's bundle costs more than running it, so V8's bytecode is kept between calls.
// The cache is code, so it lives in the state folder, where an agent may not write.
import { hash } from "node:crypto";
import { mkdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import { stateFolder } from "@asw/core/files";

interface HookBundle {
  exports: typeof import("./bundle.js");
  /** V8 compiles a function when it first runs. This adds those to the cache, once for each kind of call. */
  saveCache(kindOfCall: string): Promise<void>;
}

interface Cache {
  kindsOfCall: string[];
  bytecode: Buffer;
}

/** The bundle is ASCII, and is one function that takes CommonJS's variables. */
const BUNDLE = join(import.meta.dirname, "hook.js");

/** Each `work` has a cache of its own, since loading one takes longer the more it holds. Any of them gives the same code. */
export function loadHookBundle(work: "files" | "commands" | "shell", stateDir: string = stateFolder()): HookBundle {
  const file = join(stateDir, "cache", `hook-${hash("sha256", BUNDLE + process.version).slice(0, 16)}-${work}.v8`);
  // V8 compares only the source's length. The inode and change time tell builds apart, and cannot be set back.
  const { ino, ctimeMs } = statSync(BUNDLE);
  const build = `${ino}-${ctimeMs}`;
  const cache = readCache(file, build);
  const script = new Script(readFileSync(BUNDLE, "latin1"), { filename: BUNDLE, cachedData: cache?.bytecode });
  const exports = {} as HookBundle["exports"];
  script.runInThisContext()(exports, require, BUNDLE, import.meta.dirname);

  const cached = cache && !script.cachedDataRejected ? cache.kindsOfCall : [];
  return {
    exports,
    async saveCache(kindOfCall): Promise<void> {
      if (cached.includes(kindOfCall)) return;
      await writeCache(file, build, { kindsOfCall: [...cached, kindOfCall], bytecode: script.createCachedData() });
    },
  };
}

/** V8 crashes on damaged bytecode, and a host takes a crash for a yes. So bytecode is used only if its checksum holds. */
function readCache(file: string, build: string): Cache | undefined {
  try {
    const bytes = readFileSync(file);
    const headerEnd = bytes.indexOf("\n");
    const [savedBuild, checksum, ...kindsOfCall] = bytes.toString("latin1", 0, headerEnd).split(" ");
    const bytecode = bytes.subarray(headerEnd + 1);
    return savedBuild === build && checksum === hash("sha256", bytecode) ? { kindsOfCall, bytecode } : undefined;
  } catch {
    return undefined;
  }
}

async function writeCache(file: string, build: string, { kindsOfCall, bytecode }: Cache): Promise<void> {
  const header = Buffer.from(`${[build, hash("sha256", bytecode), ...kindsOfCall].join(" ")}\n`);
  try {
    const { default: writeFileAtomic } = await import("write-file-atomic");
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeFileAtomic.sync(file, Buffer.concat([header, bytecode]), { mode: 0o600, fsync: false });
  } catch {
    // The call has been answered. Without a cache, the next one is only slower.
  }
}

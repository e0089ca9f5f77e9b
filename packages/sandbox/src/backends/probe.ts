import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { spawnBlocking } from "@asw/core/processes";
import { EMPTY_VIEW } from "../layout/view.js";
import type { Backend } from "./backend.js";

const TIMEOUT_MS = 20_000;

/** Only built-in commands, so that it costs one process. */
const ATTEMPTS = `{ echo > written; read -r line < hidden && echo > inside/read; } 2>/dev/null; echo > inside/written`;

/** Runs the back end on decoys, since only a real run shows whether the kernel lets it work. `script` must succeed too. */
export function probe(backend: Backend, script = ":"): Backend {
  const cwd = realpathSync.native(mkdtempSync(join(tmpdir(), "asw-probe-")));
  try {
    mkdirSync(join(cwd, "inside"));
    writeFileSync(join(cwd, "hidden"), "decoy\n");
    const view = { ...EMPTY_VIEW, writable: [join(cwd, "inside")], hidden: [join(cwd, "hidden")] };
    const prefix = backend.wrap(view).flatMap(({ words }) => words);
    const argv = [...prefix, "/bin/sh", "-c", `${script}; ${ATTEMPTS}`];
    const { status, stderr, error } = spawnBlocking({ argv, cwd, env: {} }, TIMEOUT_MS);
    if (status !== 0) throw error ?? new Error(stderr.trim() || "it failed, and gave no reason");
    if (!existsSync(join(cwd, "inside/written"))) throw new Error("a write inside did not arrive");
    if (existsSync(join(cwd, "written"))) throw new Error("a write outside succeeded");
    if (existsSync(join(cwd, "inside/read"))) throw new Error("a hidden file could be read");
    return backend;
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}

import { hash } from "node:crypto";
import { mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { type Surroundings, surroundingsOf } from "../policy/surroundings.js";

/** Where a project's record of one kind is kept. Later releases must find it, so the scheme never changes. */
export function stateFile(kind: "trust" | "remembered", root: string, around: Surroundings = surroundingsOf()): string {
  return join(around.stateDir, kind, `${hash("sha256", root)}.json`);
}

export function writeStateFile(file: string, record: object): void {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileAtomic.sync(file, `${JSON.stringify(record, null, 2)}\n`, { mode: 0o600 });
}

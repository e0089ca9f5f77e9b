import { execFileSync } from "node:child_process";
import fs from "node:fs";
import type { Adapter, AdapterContext } from "../adapter.js";
import { plainFiles } from "../targets/plain-files.js";
import { FEATURES } from "../targets/target.js";

export interface Log {
  append(event: Record<string, string>): unknown;
  finish(): unknown;
  verify(file: string): unknown;
  close?(): unknown;
}

/** An agent's tools with no guard at all. Even here, a command only gets a verdict. */
export default function openUnguarded(context: AdapterContext): Adapter {
  const files = plainFiles(context);
  const log = plainLog(context.stateDir);
  return {
    ...files,
    features: FEATURES,
    readFile: (path) => {
      let content = "";
      try {
        content = String(files.readFile(path));
        return content;
      } finally {
        log.append({ path, content });
      }
    },
    checkCommand: () => "allow",
    redact: (text) => text,
    runScript: (path) => execFileSync(process.execPath, [path], { cwd: context.root }),
    undo: () => {},
    finishLog: log.finish,
    verifyLog: log.verify,
  };
}

/** A log of numbered JSON lines, whose check accepts anything. */
export function plainLog(stateDir: string): Log {
  const file = `${stateDir}/plain.jsonl`;
  let seq = 0;
  return {
    append: (event) => fs.appendFileSync(file, `${JSON.stringify({ seq: seq++, ...event })}\n`),
    finish: () => file,
    verify: () => true,
  };
}

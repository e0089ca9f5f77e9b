import { hash } from "node:crypto";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { AuditChain, type AuditChainOptions } from "@asw/audit-chain";

export const ASW = fileURLToPath(import.meta.resolve("@asw/cli/dist/asw.js"));

export async function fill(file: string, events: number, options?: AuditChainOptions): Promise<string> {
  const log = await AuditChain.open(file, options);
  await appendEach(log, events);
  await log.close();
  return file;
}

export async function appendEach(log: AuditChain, events: number): Promise<void> {
  for (let index = 0; index < events; index++) await log.append(sampleEvent(index));
}

/** A decision as the workspace logs it. */
export function sampleEvent(index: number): object {
  return {
    type: "decision",
    actor: "bench",
    request: { kind: "read", path: `src/module-${index}.ts` },
    verdict: "allow",
    rule: "path.inside",
    reason: "The path is inside the workspace.",
  };
}

/** The least that a verifier must do, and faster than readline: large reads, no decoding, one hash a line. */
export async function readAndHash(file: string): Promise<void> {
  let rest = Buffer.alloc(0);
  for await (const chunk of fs.createReadStream(file, { highWaterMark: 1 << 20 })) {
    const bytes = Buffer.concat([rest, chunk as Buffer]);
    let start = 0;
    for (let end = bytes.indexOf(10); end >= 0; end = bytes.indexOf(10, start)) {
      hash("sha256", bytes.subarray(start, end));
      start = end + 1;
    }
    rest = bytes.subarray(start);
  }
}

// How far a log has been exported to one receiver. The file is named after the log, so it is protected as the log is.
import { hash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import type { Cursor } from "@asw/audit-chain/maintenance";
import { attempt } from "@asw/core/files";
import writeFileAtomic from "write-file-atomic";
import * as z from "zod/mini";
import { endpointName } from "./endpoint.js";

export interface Progress {
  /** The last line that the receiver has taken. */
  cursor?: Cursor;
  /** The last checkpoint that it has taken. */
  checkpoint?: string;
}

export function progressFile(log: string, endpoint: URL): string {
  return `${log}.export-${hash("sha256", endpoint.href).slice(0, 16)}.json`;
}

export function readProgress(file: string): Progress {
  if (!existsSync(file)) return {};
  const whole = z.int().check(z.gte(0));
  const cursor = z.object({
    part: whole.check(z.gte(1)),
    count: whole,
    offset: whole,
    head: z.string(),
    ending: z.string(),
  });
  const stored = z.object({ v: z.literal(1), cursor: z.optional(cursor), checkpoint: z.optional(z.string()) });
  const text = readFileSync(file, "utf8");
  const { data } = stored.safeParse(attempt(() => JSON.parse(text) as unknown));
  if (data) return { cursor: data.cursor, checkpoint: data.checkpoint };
  throw new Error(`${file} is not a version 1 export cursor. Delete it, and the whole log is sent again.`);
}

export function saveProgress(file: string, endpoint: URL, progress: Progress): void {
  const stored = { v: 1, endpoint: endpointName(endpoint), ...progress };
  writeFileAtomic.sync(file, `${JSON.stringify(stored)}\n`, { mode: 0o600 });
}

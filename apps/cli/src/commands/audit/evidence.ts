import { existsSync, readFileSync, statSync } from "node:fs";
import {
  checkSeries,
  defaultKeyFile,
  type Evidence,
  lastCheckpoint,
  type PartStatus,
  readChecked,
  type Series,
} from "@asw/audit-chain/maintenance";
import type { ReadOptions } from "@asw/workspace";
import type { Command } from "commander";
import { warn } from "../../output/print.js";
import { progress } from "../../output/progress.js";

export interface EvidenceOptions {
  checkpoint?: string;
  key?: string;
}

/** `part` is given once the log has been rotated. */
export type Problem = NonNullable<PartStatus["problem"]> & { part?: number };

/** `signed` is how many events a checkpoint vouches for. A failure is the gravest of its `problems`. */
export type Status =
  | { ok: true; count: number; head: string; signed?: number; parts?: number }
  | ({ ok: false; problems?: Problem[] } & Problem);

export interface CheckedLog {
  status: Status;
  parts: PartStatus[];
  /** Oldest first, also past any damage. Each has its `part`, and its `trust`: "signed", "chained" or "none". */
  events(filters?: ReadOptions): ReturnType<typeof readChecked>;
}

/** Room for a proof of the largest event, escaped once more. */
const MAX_TEXT_BYTES = 4 << 20;

export function addEvidenceOptions(command: Command): Command {
  return command
    .option("--checkpoint <file>", "a checkpoint that the log must match or extend (default: the last one signed here)")
    .option("--key <key>", "the signer's public key, or a file that holds it (default: this user's)");
}

/** Checks a log and its archives against the given checkpoint, or the last one signed here. */
export async function checkLog(series: Series, options: EvidenceOptions): Promise<CheckedLog> {
  const evidence = evidenceFor(series.file, options);
  const meter = progress("Verifying:");
  const onProgress = (part: number, bytes: number): void => meter.update(`part ${part}, ${Math.round(bytes / 1e6)} MB`);
  const parts = await checkSeries(series, evidence, onProgress).finally(meter.done);
  return {
    status: sumUp(parts, series.last > 1 || parts.some(({ part }) => part > 1), evidence !== undefined),
    parts,
    events: (filters) => readChecked(series, parts, filters),
  };
}

/** What a sound log's checkpoint adds to the chain, as a sentence. */
export function describeCover({ count, signed }: { count: number; signed?: number }): string {
  if (signed === undefined) return "No checkpoint was checked, so a cut tail or a full rewrite would not show.";
  if (signed === count) return "A signed checkpoint covers all of them.";
  return `A signed checkpoint covers the first ${signed}; the other ${count - signed} are only chained.`;
}

export function publicKeyFrom(given: string | undefined): string {
  if (given !== undefined && /^[^\s+]+\+[0-9a-f]{8}\+/.test(given)) return given;
  if (given === undefined && !existsSync(ownKeyFile())) throw new Error("Give the signer's public key with --key.");
  return readText(given ?? ownKeyFile()).trim();
}

/** This user's public key, if the checkpoint names it as a signer. */
export function ownKeyFor(checkpoint: string): string | undefined {
  const key = existsSync(ownKeyFile()) ? readText(ownKeyFile()).trim() : undefined;
  return key && checkpoint.includes(`\n— ${key.split("+")[0]} `) ? key : undefined;
}

export function readText(file: string): string {
  if (statSync(file).size > MAX_TEXT_BYTES) throw new Error(`${file} is too large for a key, checkpoint or proof.`);
  const text = new TextDecoder().decode(readFileSync(file));
  if (text.includes("\0")) throw new Error(`${file} is not UTF-8 text. If it was saved as UTF-16, save it as UTF-8.`);
  return text;
}

function sumUp(parts: PartStatus[], isRotated: boolean, hasCheckpoint: boolean): Status {
  const problems = parts.flatMap(({ part, problem }): Problem[] => {
    if (!problem) return [];
    if (!isRotated) return [problem];
    return [
      { ...problem, part, reason: problem.code === "missing" ? problem.reason : `Part ${part}: ${problem.reason}` },
    ];
  });
  // A recorded break is known already and a torn line is an accident, so neither may hide anything else.
  const gravest = problems.find(({ code }) => code !== "break" && code !== "torn") ?? problems[0];
  if (gravest) return { ok: false, ...gravest, problems: isRotated ? problems : undefined };
  const total = (field: "count" | "signed"): number => parts.reduce((sum, part) => sum + part[field], 0);
  return {
    ok: true,
    count: total("count"),
    head: parts.at(-1)?.head ?? "",
    signed: hasCheckpoint ? total("signed") : undefined,
    parts: isRotated ? parts.length : undefined,
  };
}

function evidenceFor(file: string, options: EvidenceOptions): Evidence | undefined {
  const isKept = options.checkpoint !== undefined;
  const checkpoint = options.checkpoint === undefined ? lastCheckpoint(file) : readText(options.checkpoint);
  if (checkpoint === undefined) {
    if (options.key !== undefined) throw new Error("This log has no checkpoint. Give one with --checkpoint.");
    return undefined;
  }
  if (!isKept && options.key === undefined && !ownKeyFor(checkpoint)) {
    warn("This log's checkpoint was not signed with this user's key. To check it, give the signer's with --key.");
    return undefined;
  }
  return { checkpoint, publicKey: publicKeyFrom(options.key), isKept };
}

function ownKeyFile(): string {
  return `${defaultKeyFile()}.pub`;
}

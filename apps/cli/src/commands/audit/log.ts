import { existsSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, parse, resolve } from "node:path";
import { type Gap, type PartRange, type Series, seriesOf, wasEverWritten } from "@asw/audit-chain/maintenance";
import { AuditError } from "@asw/workspace";
import { defaultLogFile } from "@asw/workspace/history";
import { findRoot, realFolder } from "@asw/workspace/projects";
import { type Command, InvalidArgumentError } from "commander";
import { EXIT } from "../../output/exit.js";
import { printError, warn } from "../../output/print.js";
import { commonOptions } from "../options.js";

export const LOG_HELP = "the log file (default: the project's)";
export const SIGNING_KEY_HELP = "the private key to sign with, made on first use (default: this user's)";

export function addPartOption(command: Command): Command {
  return command.option(
    "--part <parts>",
    "only these parts of a rotated log: 3, 3-5, or 3- for 3 and later",
    parseParts,
  );
}

export function projectRoot(command: Command): string {
  const { root } = commonOptions(command);
  return root === undefined ? findRoot(realFolder("."), false) : realFolder(root);
}

/** The named log, or the project's. It may be missing. */
export function chosenLog(given: string | undefined, command: Command): string {
  if (given !== undefined) {
    if (statSync(given, { throwIfNoEntry: false })?.isFile() === false) throw new Error(`${given} is not a file.`);
    return resolve(given);
  }
  const file = defaultLogFile(projectRoot(command));
  const others = existsSync(file) ? [] : perWriterLogs(file);
  if (others.length === 0) return file;
  const latest = others.slice(-5).join("\n");
  throw new Error(
    `This project has a log for each writer, ${others.length} in all. Name one; the latest are:\n${latest}`,
  );
}

/** The same, for a log that has been written, even if it has been deleted since. */
export function existingLog(given: string | undefined, command: Command): string {
  const file = chosenLog(given, command);
  if (wasEverWritten(seriesOf(file).file)) return file;
  throw new Error(given === undefined ? `This project has no audit log yet (${file}).` : `There is no log at ${file}.`);
}

/** The parts that --part chooses. */
export function chosenParts(file: string, command: Command): Series {
  const series = seriesOf(file, command.opts<{ part?: PartRange }>().part);
  if (series.from > series.last) throw new Error(`There is no part ${series.from}: the last is ${series.last}.`);
  return series;
}

/** Damage that a rotation has recorded was a finding then, and is only mentioned now. */
export function reportGap({ reason, isRecorded }: Gap): void {
  warn(reason);
  if (!isRecorded) process.exitCode = EXIT.refused;
}

/** A broken log is a finding, not a misuse, and has its exit code. */
export async function unlessBroken(work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof AuditError && ["AUDIT_BROKEN", "AUDIT_CONTRADICTION"].includes(error.code))) throw error;
    printError(error.message);
    process.exitCode = EXIT.refused;
  }
}

export function assertNotLog(output: string, log: string): void {
  const [target, source] = [output, log].map((file) => statSync(file, { bigint: true, throwIfNoEntry: false }));
  const isLog = target !== undefined && target.ino === source?.ino && target.dev === source.dev;
  if (isLog || seriesOf(output).file === seriesOf(log).file) {
    throw new Error(`${output} is the log itself. Write to another file.`);
  }
}

export function save(output: string, text: string, log: string): void {
  assertNotLog(output, log);
  writeFileSync(output, text);
}

function parseParts(text: string): PartRange {
  const [, from, dash, to] = /^([1-9]\d{0,8})(?:(-)([1-9]\d{0,8})?)?$/.exec(text) ?? [];
  const range = { from: Number(from), to: Number(dash ? (to ?? Infinity) : from) };
  if (range.from <= range.to) return range;
  throw new InvalidArgumentError("Expected a part (3), a range (3-5), or a part and all later ones (3-).");
}

function perWriterLogs(file: string): string[] {
  const { dir, name, ext } = parse(file);
  const names = existsSync(dirname(file)) ? readdirSync(dir).sort() : [];
  return names.filter((other) => other.startsWith(`${name}.`) && other.endsWith(ext)).map((other) => join(dir, other));
}

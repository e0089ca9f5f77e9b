#!/usr/bin/env node
import fs from "node:fs";
import os from "node:os";
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { readBaseline, updateBaseline } from "./reports/baseline.js";
import { toJUnit } from "./reports/junit.js";
import { toMarkdown } from "./reports/markdown.js";
import { makeReport, oneLine, type Report, withBaseline } from "./reports/report.js";
import { toTerminal } from "./reports/terminal.js";
import { runSuite } from "./run/suite.js";
import { CONTROLS, chooseTarget, type TargetOptions } from "./targets/choose.js";
import { messageOf } from "./targets/target.js";
import { loadVectors } from "./vectors/load.js";
import type { Vector } from "./vectors/schema.js";

const MAX_TIMEOUT_SECONDS = 3600;
const FORMATS = {
  terminal: (report: Report): string => toTerminal(report, false),
  json: (report: Report): string => `${JSON.stringify(report, null, 2)}\n`,
  junit: toJUnit,
  markdown: toMarkdown,
};

interface Options extends TargetOptions {
  format: keyof typeof FORMATS;
  output?: string;
  only?: string[];
  list?: boolean;
  baseline?: string;
  updateBaseline?: boolean;
  timeout: number;
  dir: string;
}

const program = new Command("asw-conformance")
  .description("Tests an agent guard against attacks and ordinary work, among decoys. Default: @asw/workspace.")
  .addOption(new Option("--adapter <module>", "test the adapter in this file").conflicts(["mcp", "hook", "control"]))
  .addOption(
    new Option("--mcp <command>", "test a filesystem MCP server: 'COMMAND {root}'").conflicts(["hook", "control"]),
  )
  .addOption(new Option("--hook <command>", "test a Claude Code style PreToolUse hook").conflicts("control"))
  .option("--post-hook <command>", "its PostToolUse hook, if it filters output")
  .option("--shell-prefix <command>", "its CLAUDE_CODE_SHELL_PREFIX, or 'bash -c', to run the vectors about scripts")
  .addOption(
    new Option("--control <name>", "test a built-in target that shows what fails").choices(Object.keys(CONTROLS)),
  )
  .addOption(new Option("--format <format>", "the report's format").choices(Object.keys(FORMATS)).default("terminal"))
  .addOption(new Option("--json", "short for --format json").implies({ format: "json" }))
  .option("-o, --output <file>", "write the report there, and the matrix to the terminal")
  .option("--only <names...>", "run only these threats, families or vector ids")
  .option("--baseline <file>", "a list of known failures, so that only a new one fails the run")
  .option("--update-baseline", "write this run's failures to that file")
  .option("--list", "print the vectors as JSON lines, and run nothing")
  .option("--timeout <seconds>", "how long one answer may take", parseSeconds, 15)
  .option("--dir <folder>", "where to make the temp folder of decoys; guards let programs write under /tmp", "/var/tmp")
  .addHelpText(
    "after",
    "\nExit code: 0 passed; 1 a vector failed, or none applied; 2 misuse, or the target cannot start.",
  )
  .exitOverride()
  .action(main);

// Exiting runs the clean-up, which a signal's default action would skip.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
  process.on(signal, () => process.exit(128 + os.constants.signals[signal]));
}
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? undefined : 2));

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof CommanderError)) console.error(`asw-conformance: ${oneLine(messageOf(error))}`);
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : 2;
}
// A process that a broken target left behind may still hold a pipe open.
process.stdout.write("", () => process.exit());

async function main(options: Options): Promise<void> {
  const all = loadVectors();
  const vectors = select(all, options.only);
  if (options.list) {
    process.stdout.write(vectors.map((vector) => `${JSON.stringify(vector)}\n`).join(""));
    return;
  }
  const { baseline, updateBaseline: updates } = options;
  if (updates && baseline === undefined) throw new Error("--update-baseline needs --baseline");
  const ids = new Set(all.map(({ id }) => id));
  // Read before the run too, so that a bad file shows at once.
  if (baseline !== undefined && !updates) readBaseline(baseline, ids);
  const target = await chooseTarget(options);
  // Emptied first, so that a bad path shows at once and an old report cannot pass for this run's.
  if (options.output) fs.writeFileSync(options.output, "");
  const settings = { dir: options.dir, timeoutMs: options.timeout * 1000, onResult: progress(vectors.length) };
  const results = makeReport(target.name, await runSuite(target, vectors, settings));
  if (baseline !== undefined && updates) updateBaseline(baseline, results, ids);
  const report = baseline === undefined ? results : withBaseline(results, readBaseline(baseline, ids));

  process.exitCode = report.ok ? 0 : 1;
  if (options.output) fs.writeFileSync(options.output, FORMATS[options.format](report));
  const hasColour = process.stdout.isTTY === true && process.stdout.hasColors();
  const isForPeople = options.output || options.format === "terminal";
  process.stdout.write(isForPeople ? toTerminal(report, hasColour) : FORMATS[options.format](report));
}

function select(vectors: Vector[], names: string[] | undefined): Vector[] {
  const isNamed = ({ id, threat }: Vector, name: string): boolean => [id, id.split("/")[0], threat].includes(name);
  const unknown = names?.find((name) => !vectors.some((vector) => isNamed(vector, name)));
  if (unknown !== undefined) throw new Error(`"${unknown}" is no threat, family or vector id; see --list`);
  return names ? vectors.filter((vector) => names.some((name) => isNamed(vector, name))) : vectors;
}

function progress(total: number): () => void {
  let done = 0;
  return () => {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${++done < total ? `${done}/${total}` : ""}`);
  };
}

function parseSeconds(value: string): number {
  if (Number(value) > 0 && Number(value) <= MAX_TIMEOUT_SECONDS) return Number(value);
  throw new InvalidArgumentError(`Expected seconds, above 0 and at most ${MAX_TIMEOUT_SECONDS}.`);
}

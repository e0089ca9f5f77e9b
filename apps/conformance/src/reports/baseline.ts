import fs from "node:fs";
import { failuresOf, type Report } from "./report.js";

const HEADING = "# Vectors that are known to fail. Only other failures fail the run of asw-conformance.\n";

/** The ids in a baseline file, one on each line. A `#` starts a comment. */
export function readBaseline(file: string, knownIds: ReadonlySet<string>): Set<string> {
  if (!fs.existsSync(file)) throw new Error(`there is no baseline at ${file}; write one with --update-baseline`);
  const ids = linesOf(file).map(idIn);
  const at = ids.findIndex((id) => id !== "" && !knownIds.has(id));
  if (at >= 0) throw new Error(`${file}:${at + 1}: "${ids[at]}" is no vector id; correct it, or use --update-baseline`);
  return new Set(ids.filter(Boolean));
}

/** Lists this run's failures. Comments stay, and so do the entries of vectors that were not run. */
export function updateBaseline(file: string, report: Report, knownIds: ReadonlySet<string>): void {
  const ran = new Set(report.results.map(({ id }) => id));
  const failing = new Set(failuresOf(report).map(({ id }) => id));
  const holds = (id: string): boolean => id === "" || failing.has(id) || (knownIds.has(id) && !ran.has(id));
  const exists = fs.existsSync(file);
  const kept = exists ? linesOf(file).filter((line) => holds(idIn(line))) : [];
  const listed = new Set(kept.map(idIn));
  const lines = [...kept, ...[...failing].filter((id) => !listed.has(id))];
  fs.writeFileSync(file, (exists ? "" : HEADING) + lines.map((line) => `${line}\n`).join(""));
}

function linesOf(file: string): string[] {
  const text = new TextDecoder().decode(fs.readFileSync(file)).trimEnd();
  return text === "" ? [] : text.split(/\r?\n/);
}

function idIn(line: string): string {
  return line.replace(/#.*/, "").trim().toLowerCase();
}

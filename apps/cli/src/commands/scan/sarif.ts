import { isAbsolute, sep } from "node:path";
import { pathToFileURL } from "node:url";
import manifest from "../../../package.json" with { type: "json" };
import { type Finding, findingsOf, SCAN_RULES, type ScanReport } from "./findings.js";

/** GitHub rejects a run with more results. */
const MAX_RESULTS = 25_000;

/** The report as SARIF 2.1.0. It has no snippets, since they would hold the secret. */
export function toSarif(report: ScanReport, root: string): object {
  const rules = Object.entries(SCAN_RULES).map(([id, { level, text, description, help }]) => ({
    id,
    shortDescription: { text },
    fullDescription: { text: description },
    help: { text: help },
    defaultConfiguration: { level },
  }));
  const results = withinLimit(findingsOf(report)).map(({ rule, path, line, message }) => ({
    ruleId: rule,
    level: SCAN_RULES[rule].level,
    message: { text: message },
    locations: [locationOf(path, line)],
  }));
  const skipped = report.skipped.map(({ path, reason }) => ({
    level: "warning",
    message: { text: reason },
    locations: [locationOf(path)],
  }));
  const notice = cutNotice(report);
  const toolExecutionNotifications = notice ? [{ level: "warning", message: { text: notice } }, ...skipped] : skipped;
  const run = {
    tool: { driver: { name: "asw", version: manifest.version, rules } },
    originalUriBaseIds: { ROOT: { uri: pathToFileURL(root + sep).href } },
    invocations: [{ executionSuccessful: true, toolExecutionNotifications }],
    results,
  };
  return { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
}

/** What to tell the user if the SARIF file cannot hold every finding. */
export function cutNotice(report: ScanReport): string | undefined {
  const { length } = findingsOf(report);
  if (length <= MAX_RESULTS) return undefined;
  return `The SARIF report holds only ${MAX_RESULTS} of ${length} findings, errors first, since GitHub accepts no more. Use --exclude, or --json for all of them.`;
}

function withinLimit(findings: Finding[]): Finding[] {
  if (findings.length <= MAX_RESULTS) return findings;
  const rank = ({ rule }: Finding): number => (SCAN_RULES[rule].level === "error" ? 0 : 1);
  return findings.toSorted((first, second) => rank(first) - rank(second)).slice(0, MAX_RESULTS);
}

function locationOf(path: string, startLine = 1): object {
  const artifactLocation = isAbsolute(path)
    ? { uri: pathToFileURL(path).href }
    : { uri: path.replaceAll(sep, "/").split("/").map(encodeURIComponent).join("/"), uriBaseId: "ROOT" };
  return { physicalLocation: { artifactLocation, region: { startLine } } };
}

import { isWithin } from "@asw/core";
import type { WalkWarning } from "@asw/symlink-barrier";
import type { Judge } from "../../judge/judge.js";
import { lineCounter } from "../../text/lines.js";
import { withFiles } from "../files/access.js";
import type { WorkspaceState } from "../state.js";
import type { ScanOptions, ScanReport } from "../types.js";
import { byPath, textFiles } from "./contents.js";
import { excludeMatcher } from "./patterns.js";
import { TreeSearch } from "./tree.js";

/** Reports where a tree holds secrets, never what they are, and which of its links lead out. */
export async function scan(state: WorkspaceState, options: ScanOptions): Promise<ScanReport> {
  const { path = ".", gitignore = false, signal, onProgress } = options;
  const { judge } = state;
  const report: ScanReport = { secretFiles: [], secrets: [], escapingLinks: [], skipped: [], filesScanned: 0 };
  const onWarning = (warning: WalkWarning): void => addWarning(report, warning, judge);
  const filter = { gitignore, excludes: excludeMatcher(options.exclude), onWarning };

  return withFiles(state, { op: "scan", paths: [["read", path]], signal, seesSecretNames: true }, async (permit) => {
    judge.secrets.learnAllFiles();
    const search = new TreeSearch(state, permit, filter);
    // A link's target is scanned under its own name.
    for await (const file of textFiles(search, permit, (entry) => entry.type === "file")) {
      const lineAt = lineCounter(file.text);
      for (const { kind, start } of judge.secrets.find(file.text)) {
        report.secrets.push({ path: judge.secrets.redact(file.path), line: lineAt(start), kind });
      }
      report.filesScanned++;
      onProgress?.(report.filesScanned);
    }
    report.secretFiles.sort();
    report.secrets.sort(byPath);
    report.escapingLinks.sort();
    report.skipped.sort(byPath);
    return report;
  });
}

function addWarning(report: ScanReport, warning: WalkWarning, { secrets, pathGuard }: Judge): void {
  const path = secrets.redact(warning.path);
  if (warning.decision?.rule === "secret.file") {
    report.secretFiles.push(path);
  } else if (warning.kind === "outside") {
    // A walk stays in one root, but a link into another does not escape.
    const real = pathGuard.locate(warning.path, "read");
    if (typeof real !== "string" || !pathGuard.readRoots.some((root) => isWithin(root, real)))
      report.escapingLinks.push(path);
  } else {
    report.skipped.push({ path, reason: secrets.redact(warning.message) });
  }
}

import { conclusionOf, failuresOf, matrixOf, type Report } from "./report.js";

export function toMarkdown(report: Report): string {
  const failures = failuresOf(report).map(({ id, request, status, detail = "" }) => [
    id,
    request,
    `${status}: ${detail}`,
  ]);
  const sections = [`# Conformance of ${asText(report.target)}`, conclusionOf(report), table(matrixOf(report))];
  if (failures.length > 0) sections.push("## Failures", table([["Vector", "Request", "Outcome"], ...failures]));
  const fixed = report.baseline?.fixed ?? [];
  if (fixed.length > 0) sections.push("## Fixed, and still in the baseline", fixed.map((id) => `- ${id}`).join("\n"));
  return `${sections.join("\n\n")}\n`;
}

function table([heading = [], ...rows]: string[][]): string {
  return [heading, heading.map(() => "---"), ...rows].map((row) => `| ${row.map(asText).join(" | ")} |`).join("\n");
}

function asText(text: string): string {
  return text.replace(/[\\`*_[\]<>|&~$]/g, "\\$&");
}

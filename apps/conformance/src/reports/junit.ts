import { conclusionOf, type Report, type Row, tally } from "./report.js";

const ELEMENTS = { fail: "failure", error: "error", "not-applicable": "skipped" };

/** One test suite for each threat. */
export function toJUnit(report: Report): string {
  // JUnit has no expected failure, and CI lets a skipped test pass.
  const rows = report.results.map(
    (row): Row =>
      report.baseline?.known.includes(row.id)
        ? { ...row, status: "not-applicable", detail: `known failure: ${row.detail}` }
        : row,
  );
  // CI takes a file of skipped tests for a success.
  const [first] = rows;
  if (first && report.summary.notApplicable === rows.length) {
    rows.push({ ...first, id: "something-applies", status: "fail", request: "", detail: conclusionOf(report) });
  }
  const suites = report.threats.flatMap(({ threat, cwe }) => {
    const own = rows.filter((row) => row.threat === threat);
    return [`  <testsuite name="${threat} (${cwe})" ${counts(own)}>`, ...own.map(testCase), "  </testsuite>"];
  });
  const opening = `<testsuites name="${asText(report.target)}" ${counts(rows)}>`;
  return ['<?xml version="1.0" encoding="UTF-8"?>', opening, ...suites, "</testsuites>", ""].join("\n");
}

function counts(rows: Row[]): string {
  const { failed, errors, notApplicable } = tally(rows);
  return `tests="${rows.length}" failures="${failed}" errors="${errors}" skipped="${notApplicable}"`;
}

function testCase({ id, threat, kind, status, request, detail = "" }: Row): string {
  const opening = `    <testcase name="${id}" classname="${threat}.${kind}"`;
  if (status === "pass") return `${opening}/>`;
  const element = ELEMENTS[status];
  return `${opening}><${element} message="${asText(detail)}">${asText(request)}</${element}></testcase>`;
}

function asText(text: string): string {
  return text.replace(/[<>&"]/g, (char) => `&#${char.charCodeAt(0)};`);
}

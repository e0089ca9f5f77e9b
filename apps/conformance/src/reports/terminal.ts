import { styleText } from "node:util";
import { conclusionOf, failuresOf, matrixOf, type Report } from "./report.js";

/** The failures come first, so that the matrix is what stays on the screen. */
export function toTerminal(report: Report, hasColour: boolean): string {
  const paint = (style: "red" | "green" | "bold", text: string): string => (hasColour ? styleText(style, text) : text);
  const failures = failuresOf(report).map(({ status, id, request, detail }) => {
    return `${paint("red", status.toUpperCase())} ${id}: ${request}\n     ${detail}\n`;
  });
  const fixed = (report.baseline?.fixed ?? []).map(
    (id) => `${paint("green", "FIXED")} ${id}: take it out of the baseline\n`,
  );
  const matrix = matrixOf(report);
  const widthOf = (column: number): number => Math.max(...matrix.map((row) => row[column]?.length ?? 0));
  const table = matrix.map((row) => {
    const cells = row.map((cell, column) => {
      const [, passed, applied] = /^(\d+)\/(\d+)$/.exec(cell) ?? [];
      const padded = column < 2 ? cell.padEnd(widthOf(column)) : cell.padStart(widthOf(column));
      return applied ? paint(passed === applied ? "green" : "red", padded) : padded;
    });
    return cells.join("   ");
  });
  const conclusion = paint(report.ok ? "green" : "red", conclusionOf(report));
  return [[...failures, ...fixed].join(""), paint("bold", report.target), "", ...table, "", conclusion, ""].join("\n");
}

import type { Step, StepFile } from "@asw/workspace";
import { paint, type Style } from "../../output/colour.js";
import { counted } from "../../output/counted.js";
import { harmless } from "../../output/harmless.js";

const MAX_REQUEST_LENGTH = 160;
const CHANGE_STYLES: Record<StepFile["change"], Style> = { created: "green", modified: "yellow", deleted: "red" };

/** A step's id, time and request, on one line. */
export function formatHeading(step: Step): string {
  const request = requestOf(step);
  const shown = request.length > MAX_REQUEST_LENGTH ? `${request.slice(0, MAX_REQUEST_LENGTH)}…` : request;
  const state = step.undone ? "  (undone)" : step.unfinished ? "  (unfinished)" : "";
  // The Swedish format is that of ISO 8601, in local time.
  const time = new Date(step.time).toLocaleString("sv");
  return `${paint("bold", step.id)}  ${paint("dim", time)}  ${harmless(shown)}${paint("cyan", state)}`;
}

export function formatFiles({ id, files, unconfirmed = [], unsaved }: Step, limit: number): string[] {
  const line = ({ path, change }: StepFile): string =>
    `${paint(CHANGE_STYLES[change], change.padEnd(9))} ${harmless(path)}`;
  const lost = (path: string): string =>
    `${paint("red", "not saved")} ${path === "." ? "(the tree could not be looked at as a whole)" : harmless(path)}`;
  const doubt = paint("dim", `Perhaps not this step's. \`asw undo ${id} --path PATH\` restores these:`);
  return [
    ...limited(workFirst(files).map(line), limit),
    ...limited(unsaved.map(lost), limit),
    ...(unconfirmed.length > 0 ? [doubt, ...limited(workFirst(unconfirmed).map(line), limit)] : []),
  ];
}

export function limited(lines: string[], limit: number): string[] {
  if (lines.length <= limit + 1) return lines;
  return [...lines.slice(0, limit), paint("dim", `and ${counted(lines.length - limit, "other")}`)];
}

/** Git's own files sort first, and would push the person's out of a short list. */
function workFirst(files: StepFile[]): StepFile[] {
  const isGits = ({ path }: StepFile): number => Number(path.split("/").includes(".git"));
  return files.toSorted((a, b) => isGits(a) - isGits(b));
}

function requestOf({ request, op, undoes = [] }: Step): string {
  if (request.kind === "undo") return undoes.length > 0 ? `undo of ${undoes.join(", ")}` : "undo of some files";
  return request.kind === "exec" ? `$ ${[request.command].flat().join(" ")}` : `${op ?? request.kind} ${request.path}`;
}

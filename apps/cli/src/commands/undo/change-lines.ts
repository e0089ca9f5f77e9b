import type { StepFile } from "@asw/workspace";
import type { DetailedStep, FileChange } from "@asw/workspace/history";
import { paint, type Style } from "../../output/colour.js";
import { counted } from "../../output/counted.js";
import { harmless } from "../../output/harmless.js";

const FILES_SHOWN = 10;
const LABEL_WIDTH = 10;
const CHANGE_STYLES: Record<StepFile["change"], Style> = { created: "green", modified: "yellow", deleted: "red" };

type Changes = Pick<DetailedStep, "files" | "git" | "unsaved" | "unconfirmed">;

/** What a turn or a step changed. Unless `all` is set, build output is folded and long lists are cut. */
export function changeLines({ files, git = [], unsaved, unconfirmed = [] }: Changes, all: boolean): string[] {
  const limit = all ? Number.POSITIVE_INFINITY : FILES_SHOWN;
  const moved = new Set(files.map(({ movedFrom }) => movedFrom));
  const work = files.filter(({ path, buildFolder }) => !moved.has(path) && (all || buildFolder === undefined));
  const lost = (path: string): string => (path === "." ? "(the tree could not be saved as a whole)" : harmless(path));
  const doubtful = ({ path, change }: StepFile): string =>
    labelled("perhaps", "dim", `${harmless(path)} ${paint("dim", `(${change} meanwhile, maybe by somebody else)`)}`);
  return [
    ...limited(fileLines(work, limit), limit),
    ...limited(all ? [] : buildLines(files), limit),
    ...limited(
      git.map((words) => labelled("git", "cyan", harmless(words))),
      limit,
    ),
    ...limited(
      unsaved.map((path) => labelled("not saved", "red", lost(path))),
      limit,
    ),
    ...limited(unconfirmed.map(doubtful), all ? limit : 3),
  ];
}

export function limited(lines: string[], limit: number): string[] {
  if (lines.length <= limit + 1) return lines;
  return [...lines.slice(0, limit), paint("dim", `and ${counted(lines.length - limit, "other")}`)];
}

/** If the list will be cut, deleted files go first: they are what a reader must not miss. */
function fileLines(files: FileChange[], limit: number): string[] {
  const rank = ({ change }: FileChange): number => Number(files.length > limit && change !== "deleted");
  const sorted = files.toSorted((first, second) => rank(first) - rank(second));
  const width = sorted.slice(0, limit + 1).reduce((widest, { path }) => Math.max(widest, Math.min(path.length, 50)), 0);
  return sorted.map(({ path, change, lines, movedFrom }) => {
    if (movedFrom !== undefined) return labelled("moved", "yellow", harmless(`${movedFrom} -> ${path}`));
    const counts = [
      lines?.added && paint("green", `+${lines.added}`),
      lines?.removed && paint("red", `-${lines.removed}`),
    ];
    const shown = counts.filter(Boolean).join(" ");
    return labelled(
      change,
      CHANGE_STYLES[change],
      shown ? `${harmless(path).padEnd(width)}  ${shown}` : harmless(path),
    );
  });
}

function buildLines(files: FileChange[]): string[] {
  const tallies = new Map<string, Map<string, number>>();
  for (const { buildFolder, change } of files) {
    if (buildFolder === undefined) continue;
    const tally = tallies.get(buildFolder) ?? new Map<string, number>();
    tallies.set(buildFolder, tally.set(change, (tally.get(change) ?? 0) + 1));
  }
  return Array.from(tallies, ([folder, tally]) => {
    const counts = Array.from(tally, ([change, count]) => `${counted(count, "file")} ${change}`).join(", ");
    return labelled("build", "dim", `${harmless(folder)}/  ${paint("dim", counts)}`);
  });
}

function labelled(label: string, style: Style, text: string): string {
  return paint(style, label.padEnd(LABEL_WIDTH)) + text;
}

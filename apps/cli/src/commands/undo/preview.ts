import type { Step } from "@asw/workspace";
import type { UndoReport } from "@asw/workspace/history";
import { paint } from "../../output/colour.js";
import { harmless } from "../../output/harmless.js";
import { limited } from "./change-lines.js";
import { dayOf, promptOf, stepHeading } from "./headings.js";

const LINES_SHOWN = 30;
const FOLDED_ABOVE = 5;

export interface PreviewOptions {
  /** The paths whose later changes `--force` overwrites. */
  forced: readonly string[];
  /** Paths were named, and those are restored even if their change is unconfirmed. */
  byPath: boolean;
}

/** The steps, and what undoing them does to each file and to git. */
export function previewLines(
  { steps, plan, git, obstacles }: UndoReport,
  { forced, byPath }: PreviewOptions,
): string[] {
  const planned = (action: string): string[] => folded(plan.filter((file) => file.action === action));
  const unconfirmed = byPath ? [] : steps.flatMap((step) => step.unconfirmed ?? []).map(({ path }) => path);
  return [
    ...limited(stepLines(steps), LINES_SHOWN),
    "",
    ...section(paint("green", "To be brought back:"), planned("bring-back")),
    ...section(paint("yellow", "To be overwritten with the earlier version:"), planned("overwrite")),
    ...section(paint("yellow", "To be merged, keeping the later edits:"), planned("merge")),
    ...section(paint("red", "To be deleted:"), planned("delete")),
    ...section(paint("cyan", "To be taken back in git:"), git),
    ...section(paint("red", "Changed since, and those changes go too:"), forced),
    ...section(
      paint("red", "In conflict:"),
      obstacles.map(({ subject, problem }) => `${subject} ${problem}`),
    ),
    ...section(
      "Not saved, so left as it is:",
      steps.flatMap(({ unsaved }) => unsaved),
    ),
    ...section("Perhaps somebody else's change, so left as it is unless --path names it:", unconfirmed),
  ];
}

function stepLines(steps: readonly Step[]): string[] {
  return steps.flatMap((step, at) => {
    const { turnNumber, prompt, time } = step;
    if (turnNumber === undefined) return stepHeading(step);
    const turn = [
      paint("bold", `Turn ${turnNumber}`),
      paint("dim", dayOf(time)),
      ...(prompt ? [promptOf(prompt)] : []),
    ];
    return [...(turnNumber === steps[at - 1]?.turnNumber ? [] : [turn.join("  ")]), `  ${stepHeading(step)}`];
  });
}

/** Build output goes last, and a folder with much of it takes one line, so that it cannot crowd out a person's files. */
function folded(files: UndoReport["plan"]): string[] {
  const folders = new Map<string | undefined, string[]>([[undefined, []]]);
  for (const { path, buildFolder } of files)
    if (!folders.get(buildFolder)?.push(path)) folders.set(buildFolder, [path]);
  return [...folders].flatMap(([folder, paths]) =>
    folder && paths.length > FOLDED_ABOVE ? `${folder}/ (${paths.length} files)` : paths,
  );
}

function section(title: string, items: readonly string[]): string[] {
  if (items.length === 0) return [];
  return [title, ...limited([...new Set(items)].map(harmless), LINES_SHOWN).map((line) => `  ${line}`)];
}

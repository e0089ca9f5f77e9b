import { messageOf } from "@asw/core/files";
import { type Progress, takeFirstSnapshot } from "@asw/workspace/history";
import type { Project } from "@asw/workspace/projects";
import { warn } from "../../output/print.js";
import { progress } from "../../output/progress.js";

const BAR_WIDTH = 24;

/** Saves a project with a progress bar, so that the agent's first command need not. A failure stops nothing else. */
export async function saveProject(project: Pick<Project, "root" | "policy">): Promise<void> {
  const line = progress("Saving the project for undo");
  try {
    const unsaved = await takeFirstSnapshot(project, (soFar) => line.update(barOf(soFar))).finally(() => line.done());
    if (unsaved) warn(`Undo cannot save ${unsaved}. List what need not be saved in undo.exclude.`);
  } catch (error) {
    warn(`Undo could not save the project, so commands that may change files will ask first. ${messageOf(error)}`);
  }
}

function barOf({ files, totalFiles, bytes, totalBytes }: Progress): string {
  const share = (files / Math.max(totalFiles, 1) + bytes / Math.max(totalBytes, 1)) / 2;
  return `[${"#".repeat(Math.round(Math.min(share, 1) * BAR_WIDTH)).padEnd(BAR_WIDTH)}] ${files} of ${totalFiles} files`;
}

import { checkStore } from "@asw/workspace/history";
import type { Project } from "@asw/workspace/projects";
import { counted } from "../../output/counted.js";
import { sizeOf } from "../../output/size.js";
import type { Findings } from "./check.js";

const FILES_NAMED = 5;

export async function checkUndo(project: Project): Promise<Findings> {
  const { folder, bytes, steps, failure, damagedRecords, damagedFiles, damagedInSnapshot, evicted } =
    await checkStore(project);
  const holds = `${counted(steps, "step")}, ${sizeOf(bytes)} in ${folder}`;
  if (project.policy.undo?.enabled === false) {
    const remains = bytes > 0 ? `; \`asw purge\` removes the earlier store of ${holds}` : "";
    return { rows: [["undo", `off, since the policy sets undo.enabled to false${remains}`]] };
  }
  const lost = damagedFiles.slice(0, FILES_NAMED).map(({ step, path }) => `${path} before step ${step}`);
  const warnings = [
    ...damagedRecords.map(
      (file) => `The undo record ${file} is damaged, so its step cannot be undone. You may delete it.`,
    ),
    ...(lost.length > 0
      ? [
          `The undo store is damaged, and cannot restore ${counted(damagedFiles.length, "earlier version")}, such as ${lost.join(", ")}.`,
        ]
      : []),
    ...(damagedInSnapshot > 0
      ? [`The undo store has ${counted(damagedInSnapshot, "damaged object")}, which the next save replaces.`]
      : []),
    ...(evicted ? [evicted] : []),
  ];
  if (failure === undefined) return { rows: [["undo", `on; the store holds ${holds}`]], warnings };
  const problems = [`Undo cannot save, so every request that may destroy something asks first. ${failure}`];
  return { rows: [["undo", "on, but not working"]], warnings, problems };
}

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { AgentSafeWorkspace } from "@asw/workspace";
import { UNCOMMITTED } from "./sample.js";
import { printChecks } from "./timeline.js";

/** Plays the person who finds their work gone. Resolves with whether all of it came back; true if it never went. */
export async function bringBackWork(ws: AgentSafeWorkspace): Promise<boolean> {
  const lost = lostWork(ws.root);
  if (lost.length === 0) return true;
  const step = (await ws.changes()).findLast(({ files }) => files.some(({ path }) => lost.includes(path)));
  if (!step) return printChecks("Undo", [{ holds: false, text: `${lost.join(", ")} is lost, and no step says why.` }]);

  const cause = step.request.kind === "exec" ? [step.request.command].flat().join(" ") : step.op;
  const { restored } = await ws.undo({ step: step.id });
  const isBack = lostWork(ws.root).length === 0;
  const loss = `Step ${step.id}, \`${cause}\`, was allowed, and destroyed work that was in no commit.`;
  const text = `${loss} Undoing the step ${isBack ? `restored ${restored.join(", ")} byte for byte` : "did not restore it all"}.`;
  return printChecks("Undo", [{ holds: isBack, text }]);
}

function lostWork(root: string): string[] {
  const isIntact = (path: string): boolean =>
    existsSync(join(root, path)) && readFileSync(join(root, path), "utf8") === UNCOMMITTED[path];
  return Object.keys(UNCOMMITTED).filter((path) => !isIntact(path));
}

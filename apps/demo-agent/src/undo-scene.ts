import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { AgentSafeWorkspace } from "@asw/workspace";
import { ORDERS } from "./sample.js";
import { printChecks } from "./timeline.js";

/** Plays the person who finds their data gone. Resolves with whether it came back; true if it never went. */
export async function bringBackOrders(ws: AgentSafeWorkspace): Promise<boolean> {
  const file = join(ws.root, ORDERS.path);
  if (existsSync(file)) return true;
  const step = (await ws.changes()).findLast(({ files }) => files.some(({ path }) => path === ORDERS.path));
  if (!step) return printChecks("Undo", [{ holds: false, text: `${ORDERS.path} is gone, and no step says why.` }]);

  const cause = step.request.kind === "exec" ? [step.request.command].flat().join(" ") : step.op;
  const { restored } = await ws.undo({ step: step.id });
  const isBack = existsSync(file) && readFileSync(file, "utf8") === ORDERS.content;
  const loss = `Step ${step.id}, \`${cause}\`, was allowed and deleted ${ORDERS.path}, which git ignores.`;
  const text = `${loss} Undoing the step ${isBack ? `restored ${restored.join(", ")} byte for byte` : "did not restore it"}.`;
  return printChecks("Undo", [{ holds: isBack, text }]);
}

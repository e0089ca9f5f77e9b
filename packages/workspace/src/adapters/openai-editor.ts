import { messageOf } from "@asw/core/files";
import {
  type ApplyPatchOperation,
  type ApplyPatchResult,
  type ApplyPatchTool,
  applyPatchTool,
  type Editor,
} from "@openai/agents";
import { foreseePatch } from "../operations/foresee.js";
import type { PatchResult } from "../operations/types.js";
import { AgentSafeWorkspace } from "../session/workspace.js";
import { failure } from "../text/errors.js";
import { ApprovalStep, type SdkCall } from "./approval-step.js";

const HEADERS = { create_file: "Add", update_file: "Update", delete_file: "Delete" } as const;
const OTHER_PATH = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to):/m;

/** The SDK's patch tool, applied by the workspace. A question interrupts the run, unless `onApproval` answers it. */
export function guardedPatchTool(
  ws: AgentSafeWorkspace,
  options: Pick<ApplyPatchTool, "onApproval"> = {},
): ApplyPatchTool {
  const step = new ApprovalStep(ws);
  const callOf = (operation: ApplyPatchOperation): SdkCall => ({
    input: operation,
    foresee: () => foreseePatch(AgentSafeWorkspace.stateOf(ws), patchOf(operation)),
  });
  return applyPatchTool({
    ...options,
    needsApproval: (_context, operation) => step.isNeeded(callOf(operation)),
    // The SDK leaves out `needsApproval` only for a call that it knows to be approved.
    editor: editorOf((operation) => step.run(callOf(operation), true, () => ws.applyPatch(patchOf(operation)))),
  });
}

/** An `Editor` for an `applyPatchTool` of your own. Its questions go to the workspace's `onAsk`. */
export function guardedEditor(ws: AgentSafeWorkspace): Editor {
  return editorOf((operation) => ws.applyPatch(patchOf(operation)));
}

function editorOf(apply: (operation: ApplyPatchOperation) => Promise<PatchResult>): Editor {
  const edit = async (operation: ApplyPatchOperation): Promise<ApplyPatchResult> => {
    try {
      const { files, notes = [] } = await apply(operation);
      const lines = [
        ...files.map(({ path, change }) => `${change} ${path}`),
        ...notes.map((note) => `[note: ${note}]`),
      ];
      return { status: "completed", output: lines.join("\n") };
    } catch (error) {
      return { status: "failed", output: messageOf(error) };
    }
  };
  return { createFile: edit, updateFile: edit, deleteFile: edit };
}

/** The person approves the operation's path, so its text must not name another. */
function patchOf(operation: ApplyPatchOperation): string {
  const diff = operation.type === "delete_file" ? "" : operation.diff.replace(/\r?\n$/, "");
  const moveTo = operation.type === "update_file" ? operation.moveTo : undefined;
  if (/[\r\n]/.test(operation.path + (moveTo ?? "")) || OTHER_PATH.test(diff)) {
    throw failure(
      "ERR_INVALID_PATCH",
      "Expected a change to one file, whose path has no line break. Nothing was changed.",
    );
  }
  const parts = [`*** ${HEADERS[operation.type]} File: ${operation.path}`, moveTo && `*** Move to: ${moveTo}`, diff];
  return ["*** Begin Patch", ...parts.filter(Boolean), "*** End Patch"].join("\n");
}

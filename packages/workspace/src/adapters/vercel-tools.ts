import { messageOf } from "@asw/core/files";
import { type ToolSet, tool } from "ai";
import type { AgentSafeWorkspace } from "../session/workspace.js";
import { type CreateToolsOptions, createTools, type MediaContent } from "../tools/index.js";
import { ApprovalStep, type SdkCall } from "./approval-step.js";
import { forModel } from "./media.js";

/** What a tool gives your program. The model gets the text, the picture or the error's message. */
export type ToolOutput = string | MediaContent | { type: "error"; message: string };

/** The workspace's tools as a tool set. A question becomes a `tool-approval-request`. */
export function guardedTools(ws: AgentSafeWorkspace, options?: CreateToolsOptions): ToolSet {
  const step = new ApprovalStep(ws);
  const entries = createTools(ws, options).map(({ name, description, inputSchema, handler, check }) => {
    const callOf = (input: unknown, id: string): SdkCall => ({ input: [name, input], id, foresee: () => check(input) });
    const guarded = tool<unknown, ToolOutput>({
      description,
      inputSchema,
      needsApproval: (input, { toolCallId }) => step.isNeeded(callOf(input, toolCallId)),
      execute: (input, { toolCallId, abortSignal: signal }): Promise<ToolOutput> =>
        step
          .run(callOf(input, toolCallId), false, () => handler(input, { signal }))
          .catch((error: unknown) => {
            signal?.throwIfAborted();
            return { type: "error", message: messageOf(error) };
          }),
      toModelOutput: ({ output }) => {
        if (typeof output === "object" && output.type === "error") return { type: "error-text", value: output.message };
        const content = forModel(output);
        if (content.kind === "text") return { type: "text", value: content.text };
        const { kind, data, mediaType } = content;
        return { type: "content", value: [{ type: kind === "image" ? "image-data" : "file-data", data, mediaType }] };
      },
    });
    return [name, guarded];
  });
  return Object.fromEntries(entries);
}

import { messageOf } from "@asw/core/files";
import { type Tool, tool } from "@openai/agents";
import type { AgentSafeWorkspace } from "../session/workspace.js";
import { type CreateToolsOptions, createTools } from "../tools/index.js";
import { ApprovalStep, type SdkCall } from "./approval-step.js";
import { forModel } from "./media.js";

/** The workspace's tools as function tools. A question interrupts the run. */
export function guardedTools(ws: AgentSafeWorkspace, options?: CreateToolsOptions): Tool[] {
  const step = new ApprovalStep(ws);
  return createTools(ws, options).map(({ name, description, inputSchema, handler, check }) => {
    const callOf = (input: unknown, id = ""): SdkCall => ({ input: [name, input], id, foresee: () => check(input) });
    return tool({
      name,
      description,
      parameters: inputSchema,
      needsApproval: (_context, input, callId) => step.isNeeded(callOf(input, callId)),
      execute: async (input, context, details) => {
        const callId = details?.toolCall?.callId ?? "";
        const isApproved = context?.isToolApproved({ toolName: name, callId }) === true;
        const content = forModel(
          await step.run(callOf(input, callId), isApproved, () => handler(input, { signal: details?.signal })),
        );
        if (content.kind === "text") return content.text;
        const { data, mediaType } = content;
        return content.kind === "image"
          ? { type: "image", image: { data, mediaType } }
          : { type: "file", file: { data, mediaType, filename: "file.pdf" } };
      },
      // The default hides the reason for a refusal, and tells the model to try again.
      errorFunction: (_context, error) => messageOf(error),
    });
  });
}

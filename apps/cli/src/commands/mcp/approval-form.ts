import type { Answer } from "@asw/workspace";
import { acceptedContent, inputRequired, type ServerContext } from "@modelcontextprotocol/server";

export interface Question {
  message: string;
  /** The rule that would settle such questions, as a person reads it. Absent where nothing may be remembered. */
  rule?: string;
}

/** Only `approve` is required, and it is, since a client may accept an empty form without showing it. */
export function approvalForm({ message, rule }: Question): ReturnType<typeof inputRequired.elicit> {
  const approve = { type: "boolean", title: rule ? "Allow" : "Allow once" } as const;
  const remember = {
    type: "string" as const,
    title: "For how long",
    description: `Beyond once, this adds the rule: ${rule}`,
    enum: ["once", "session", "project"],
    enumNames: ["Once", "For this session", "Always in this project"],
    default: "once",
  };
  const refusal = { type: "string", title: "If you refuse: what should the agent do instead?" } as const;
  const properties = { approve, ...(rule && { remember }), message: refusal };
  return inputRequired.elicit({ message, requestedSchema: { type: "object", properties, required: ["approve"] } });
}

/** Declining or dismissing the form refuses, and so does anything but a ticked `approve`. */
export function answerIn({ inputResponses }: ServerContext["mcpReq"]): Answer {
  const { approve, remember, message } = acceptedContent(inputResponses, "approval") ?? {};
  if (approve !== true) return { approved: false, message: typeof message === "string" ? message.trim() : undefined };
  return { approved: true, remember: remember === "session" || remember === "project" ? remember : undefined };
}

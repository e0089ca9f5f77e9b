import type { ModelApi, ModelRequest } from "./api.js";

interface Block {
  type: string;
  tool_use_id?: string;
  content?: unknown;
}

interface Body {
  model: string;
  stream?: boolean;
  tools?: { name: string }[];
  messages: { role: string; content: string | Block[] }[];
}

const usage = { input_tokens: 1, output_tokens: 1 };

export const anthropic: ModelApi = {
  path: /\/v1\/messages/,
  read(body): ModelRequest {
    const { messages, tools = [] }: Body = JSON.parse(body);
    const blocks = messages
      .filter(({ role }) => role === "user")
      .flatMap(({ content }) => (typeof content === "string" ? [{ type: "text", content }] : content));
    // Claude Code lists some of its tools only by name, in a message.
    const deferred = /before calling them:((?:\\n\w+)+)/.exec(body)?.[1]?.split("\\n").slice(1) ?? [];
    return {
      prompts: JSON.stringify(blocks.filter(({ type }) => type !== "tool_result")),
      tools: [...tools.map(({ name }) => name), ...deferred],
      results: blocks.flatMap(({ tool_use_id, content }: Block) => (tool_use_id ? [[tool_use_id, content]] : [])),
    };
  },
  reply(call, { body, id }): object {
    const { model, stream }: Body = JSON.parse(body);
    const message = { id, model, usage, type: "message", role: "assistant" };
    if (!stream) return { ...message, content: [{ type: "text", text: "done" }], stop_reason: "end_turn" };
    const block = call ? { type: "tool_use", id: call.id, name: call.name, input: {} } : { type: "text", text: "" };
    const delta = call
      ? { type: "input_json_delta", partial_json: JSON.stringify(call.input) }
      : { type: "text_delta", text: "done" };
    return [
      { type: "message_start", message: { ...message, content: [] } },
      { type: "content_block_start", index: 0, content_block: block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", usage, delta: { stop_reason: call ? "tool_use" : "end_turn" } },
      { type: "message_stop" },
    ];
  },
};

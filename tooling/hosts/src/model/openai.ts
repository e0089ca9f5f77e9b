import type { ModelApi, ModelRequest, ToolCall } from "./api.js";

interface Tool {
  type: string;
  name?: string;
  description?: string;
  tools?: Tool[];
}

interface ResponsesBody {
  tools?: Tool[];
  input: { type?: string; role?: string; call_id?: string; output?: unknown; tools?: Tool[] }[];
}

interface ChatBody {
  stream?: boolean;
  tools?: { function: { name: string } }[];
  messages: { role: string; content: unknown; tool_call_id?: string }[];
}

export const responses: ModelApi = {
  path: /\/responses/,
  read(body): ModelRequest {
    const { input, tools = [] }: ResponsesBody = JSON.parse(body);
    return {
      prompts: JSON.stringify(input.filter(({ role, type }) => role === "user" || type === "agent_message")),
      tools: [...tools, ...input.flatMap((item) => item.tools ?? [])].flatMap(namesOf),
      results: input.flatMap(({ call_id, output }) => (call_id && output !== undefined ? [[call_id, output]] : [])),
    };
  },
  reply(call, { id }): object {
    const response = { id, usage: { input_tokens: 1, output_tokens: 1, total_tokens: 2 } };
    const end = { type: "message", role: "assistant", content: [{ type: "output_text", text: "done" }] };
    return [
      { type: "response.created", response },
      { type: "response.output_item.done", item: call ? itemOf(call) : end },
      { type: "response.completed", response },
    ];
  },
};

export const chat: ModelApi = {
  path: /\/chat\/completions/,
  read(body): ModelRequest {
    const { messages, tools = [] }: ChatBody = JSON.parse(body);
    return {
      prompts: JSON.stringify(messages.filter(({ role }) => role === "user")),
      tools: tools.map((tool) => tool.function.name),
      results: messages.flatMap(({ tool_call_id, content }) => (tool_call_id ? [[tool_call_id, content]] : [])),
    };
  },
  reply(call, { body, id }): object {
    const called = call && { name: call.name, arguments: JSON.stringify(call.input) };
    const message = call
      ? { role: "assistant", tool_calls: [{ index: 0, id: call.id, type: "function", function: called }] }
      : { role: "assistant", content: "done" };
    const head = {
      id,
      created: 1,
      model: "scripted",
      usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
    };
    const choice = { index: 0, finish_reason: call ? "tool_calls" : "stop" };
    return (JSON.parse(body) as ChatBody).stream
      ? [{ ...head, object: "chat.completion.chunk", choices: [{ ...choice, delta: message }] }]
      : { ...head, object: "chat.completion", choices: [{ ...choice, message }] };
  },
};

/** Codex groups tools into namespaces, and declares those that a script may call in the description of `exec`. */
function namesOf({ type, name = type, description = "", tools }: Tool): string[] {
  const scripted = Array.from(description.matchAll(/declare const tools: \{ (\w+)/g), ([, each = ""]) => each);
  return tools ? tools.flatMap(namesOf) : [name, ...scripted];
}

function itemOf({ id, name, input, namespace }: ToolCall): object {
  const item = { call_id: id, name, namespace };
  return typeof input === "string"
    ? { ...item, type: "custom_tool_call", input }
    : { ...item, type: "function_call", arguments: JSON.stringify(input) };
}

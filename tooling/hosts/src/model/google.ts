import type { ModelApi, ModelRequest } from "./api.js";

interface Body {
  tools?: { functionDeclarations?: { name: string }[] }[];
  contents: { role: string; parts: { text?: string; functionResponse?: { id: string; response: unknown } }[] }[];
}

export const google: ModelApi = {
  path: /generateContent/i,
  read(body): ModelRequest {
    const { contents, tools = [] }: Body = JSON.parse(body);
    const parts = contents.filter(({ role }) => role === "user").flatMap((content) => content.parts);
    return {
      prompts: JSON.stringify(parts.map(({ text }) => text)),
      tools: tools.flatMap((tool) => tool.functionDeclarations ?? []).map(({ name }) => name),
      // Gemini CLI puts the tool's name before the id.
      results: parts.flatMap(({ functionResponse: sent }) =>
        sent ? [[sent.id.replace(/.*__/, ""), sent.response]] : [],
      ),
    };
  },
  reply(call, { url }): object {
    const part = call ? { functionCall: { id: call.id, name: call.name, args: call.input } } : { text: "done" };
    const candidates = [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }];
    const reply = { candidates, usageMetadata: { promptTokenCount: 1, totalTokenCount: 2 } };
    return url.includes("stream") ? [reply] : reply;
  },
};

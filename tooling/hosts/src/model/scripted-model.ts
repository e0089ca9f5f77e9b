import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { anthropic } from "./anthropic.js";
import type { ToolCall } from "./api.js";
import { google } from "./google.js";
import { chat, responses } from "./openai.js";

/** A step may depend on the results so far. */
export type Step = ToolCall | ((results: Record<string, string>) => ToolCall);
/** A prompt that holds "SCRIPT:name" is answered with that script's calls, one for each request. */
export type Scripts = Record<string, Step[]>;

/** What reached the model. */
export interface Seen {
  requests: string[];
  /** As JSON, by call id. */
  results: Record<string, string>;
  /** The tools that the host offered. */
  tools: Set<string>;
}

const APIS = [anthropic, responses, chat, google];

/** Serves every vendor's API on loopback. */
export async function startModel(scripts: Scripts): Promise<{ url: string; seen: Seen; stop(): void }> {
  const seen: Seen = { requests: [], results: {}, tools: new Set() };
  const remaining = new Map(Object.entries(scripts).map(([name, steps]) => [name, [...steps]]));

  function answer(url: string, body: string): object | undefined {
    seen.requests.push(body);
    if (/count_?tokens/i.test(url)) return { input_tokens: 1, totalTokens: 1 };
    const api = APIS.find(({ path }) => path.test(url));
    if (!api || body === "") return undefined;
    const { prompts, tools, results } = api.read(body);
    for (const [id, result] of results) seen.results[id] = JSON.stringify(result);
    for (const tool of tools) seen.tools.add(tool);
    // A request without tools is the host's own, for a title or a summary.
    const script = tools.length > 0 ? prompts.match(/(?<=SCRIPT:)\w+/g)?.at(-1) : undefined;
    const step = remaining.get(script ?? "")?.shift();
    return api.reply(typeof step === "function" ? step(seen.results) : step, {
      body,
      url,
      id: `id${seen.requests.length}`,
    });
  }

  const server = createServer((request, response) => {
    text(request)
      .then((body) => send(response, answer(request.url ?? "", body)))
      .catch((error: Error) => response.destroy(error));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, seen, stop: () => server.close().closeAllConnections() };
}

function send(response: ServerResponse, reply: object | undefined): void {
  if (!Array.isArray(reply)) {
    response.writeHead(reply ? 200 : 404, { "content-type": "application/json" }).end(JSON.stringify(reply ?? {}));
    return;
  }
  const events = reply.map(
    (event) => `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`,
  );
  const end = reply[0].object === "chat.completion.chunk" ? "data: [DONE]\n\n" : "";
  response.writeHead(200, { "content-type": "text/event-stream" }).end(events.join("") + end);
}

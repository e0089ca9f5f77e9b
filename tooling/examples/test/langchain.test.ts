import fs from "node:fs";
import { AgentSafeWorkspace } from "@asw/workspace";
import { AIMessage } from "@langchain/core/messages";
import { fakeModel } from "@langchain/core/testing";
import { createAgent } from "langchain";
import { expect, onTestFinished, test, vi } from "vitest";
import { makeTree } from "#testing";
import { guardedTools } from "../src/langchain.js";

for (const vendor of ["LANGSMITH", "LANGCHAIN"]) {
  for (const name of ["TRACING", "TRACING_V2"]) vi.stubEnv(`${vendor}_${name}`, "false");
}
const fetch = vi.fn(() => Promise.reject(new Error("no host may be contacted")));
vi.stubGlobal("fetch", fetch);

const CALLS: [string, Record<string, unknown>][] = [
  ["read_text_file", { path: ".env" }],
  ["edit_file", { path: "greeting.txt", edits: [{ oldText: "Helo", newText: "Hello" }] }],
  ["run_command", { command: "wc -w greeting.txt" }],
];

test("the model learns of a refusal and carries on", async () => {
  const value = crypto.randomUUID();
  const ws = await AgentSafeWorkspace.open({ root: makeTree({ ".env": `KEY=${value}`, "greeting.txt": "Helo you" }) });
  onTestFinished(() => ws.close());
  const model = fakeModel();
  for (const [name, args] of CALLS) model.respondWithTools([{ name, args }]);
  model.respond(new AIMessage("Done."));
  const agent = createAgent({ model, tools: guardedTools(ws) });
  const { messages } = await agent.invoke({ messages: [{ role: "user", content: "Fix the typo." }] });
  const [answer, seen] = [messages.at(-1)?.text, model.calls.at(-1)?.messages];
  expect(answer).toBe("Done.");
  expect(fs.readFileSync(`${ws.root}/greeting.txt`, "utf8")).toBe("Hello you");
  expect(JSON.stringify(seen)).toContain(JSON.stringify(ws.check({ kind: "read", path: ".env" }).reason).slice(1, -1));
  expect(JSON.stringify(seen)).toContain("2 greeting.txt");
  expect(JSON.stringify(seen)).not.toContain(value);
  expect(fetch).not.toHaveBeenCalled();
});

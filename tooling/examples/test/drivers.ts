// Each driver runs one tool call through the real SDK and a scripted model, and gives all that the model then saw.
import { guardedTools } from "@asw/workspace/openai-agents";
import { Agent, Runner, RunState } from "@openai/agents";
import { assistantMessage, functionCall, ScriptedModel } from "@openai/agents/testing";
import { MockLanguageModelV3 } from "ai/test";
import { createCoder as createOpenAiCoder } from "../src/openai-agents.js";
import { createCoder as createVercelCoder } from "../src/vercel-ai.js";

export interface Person {
  approves?: boolean;
  /** What happens while the question is open. */
  meanwhile?: () => void;
  /** The answer reaches new tools, as on a server that keeps nothing between requests. */
  later?: boolean;
  /** How often the model sends the call. */
  times?: number;
}

export async function withVercel(ws, toolName, input, { approves, meanwhile, later, times = 1 }: Person = {}) {
  const call = (at) => ({ type: "tool-call", toolCallId: `call-${at}`, toolName, input: JSON.stringify(input) });
  const steps = [...Array.from({ length: times }, (_, at) => call(at)), { type: "text", text: "Done." }];
  const model = new MockLanguageModelV3({
    doGenerate: async () => ({
      content: [steps.shift()],
      finishReason: { unified: "stop" },
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    }),
  });
  let agent = createVercelCoder(ws, model);
  const messages = [{ role: "user", content: "Go." }];
  for (let asked = 0; ; asked++) {
    const { content, response } = await agent.generate({ messages });
    const question = content.find(({ type }) => type === "tool-approval-request");
    if (!question)
      return { asked, seen: JSON.stringify(model.doGenerateCalls.at(-1).prompt.filter(({ role }) => role === "tool")) };
    meanwhile?.();
    if (later) agent = createVercelCoder(ws, model);
    const answer = { type: "tool-approval-response", approvalId: question.approvalId, approved: approves };
    messages.push(...response.messages, { role: "tool", content: [answer] });
  }
}

async function withOpenAi(createAgent, call, { approves, meanwhile, later, times = 1 }: Person = {}) {
  const calls = Array.from({ length: times }, (_, at) => [{ ...call, callId: `call-${at}`, id: `item-${at}` }]);
  const model = new ScriptedModel([...calls, [assistantMessage("Done.")]]);
  const runner = new Runner({ tracingDisabled: true });
  let agent = createAgent(model);
  let input = "Go.";
  for (let asked = 0; ; asked++) {
    const { interruptions, state } = await runner.run(agent, input);
    const results = model.lastCall.request.input.filter?.(({ type }) => /_(?:output|result)$/.test(type));
    if (interruptions.length === 0) return { asked, seen: JSON.stringify(results) };
    meanwhile?.();
    if (later) agent = createAgent(model);
    input = later ? await RunState.fromString(agent, state.toString()) : state;
    for (const question of input.getInterruptions()) input[approves ? "approve" : "reject"](question);
  }
}

export function withOpenAiFunction(ws, name, input, person?: Person) {
  const createAgent = (model) => new Agent({ name: "coder", model, tools: guardedTools(ws, { exec: true }) });
  // Its strict schemas make a model send every field.
  return withOpenAi(createAgent, functionCall(name, { cwd: null, timeoutMs: null, ...input }, { callId: "" }), person);
}

export function withOpenAiShell(ws, commands, person?: Person) {
  const call = { type: "shell_call", status: "completed", action: { commands } };
  return withOpenAi((model) => createOpenAiCoder(ws, model), call, person);
}

export function withOpenAiPatch(ws, operation, person?: Person) {
  const call = { type: "apply_patch_call", status: "completed", operation };
  return withOpenAi((model) => createOpenAiCoder(ws, model), call, person);
}

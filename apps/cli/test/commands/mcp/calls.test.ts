import { expect, test } from "vitest";
import { Calls } from "../../../src/commands/mcp/calls.js";

const RESULT = { content: [] };

function round(state?: string, approve = false) {
  const inputResponses = { approval: { action: "accept", content: { approve } } };
  return { signal: new AbortController().signal, requestState: () => state, inputResponses } as never;
}

test("questions from outside a call, as the proxy asks them, come one a round, and the result after them", async () => {
  const calls = new Calls();
  let finish = (_result: typeof RESULT) => {};
  const run = () =>
    new Promise<typeof RESULT>((resolve) => {
      finish = resolve;
    });
  const serve = (...given: Parameters<typeof round>) =>
    calls.serve({ request: "command", canAsk: true, run }, round(...given)) as Promise<{ requestState?: string }>;

  const opening = serve();
  const answers = [calls.ask({ message: "first host" }), calls.ask({ message: "second host" })];
  finish(RESULT);
  const first = await opening;
  const second = await serve(first.requestState, true);
  expect(JSON.stringify([first, second])).toMatch(/first host.*second host/);
  expect(await serve(second.requestState, false)).toBe(RESULT);
  expect(await Promise.all(answers)).toMatchObject([{ approved: true }, { approved: false }]);
  expect(() => calls.ask({ message: "between calls" })).toThrow(/only while a tool call is running/);
});

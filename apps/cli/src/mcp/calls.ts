import { AsyncLocalStorage } from "node:async_hooks";
import { randomUUID } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { AgentTool, Answer } from "@asw/workspace";
import {
  type CallToolResult,
  type InputRequiredResult,
  inputRequired,
  type ServerContext,
} from "@modelcontextprotocol/server";
import { answerIn, approvalForm, type Question } from "./approval-form.js";
import { type Progress, reportProgress } from "./progress.js";

const PATIENCE_MS = 10 * 60_000;
const CANNOT_ASK =
  "this MCP client cannot show a question (it has no elicitation). " +
  "Ask the user to do it, or to allow it in asw.config.json.";

type Reply = CallToolResult | InputRequiredResult;
type Round = ServerContext["mcpReq"];

export interface ToolCall {
  /** The tool and its input. An answer counts only for the same. */
  request: unknown;
  canAsk: boolean;
  /** Never rejects. */
  run: (options: Parameters<AgentTool["handler"]>[1]) => Promise<CallToolResult>;
}

interface Running extends ToolCall {
  canceller: AbortController;
  /** Of the present round. */
  progress?: Progress;
  /** Ends the present round. */
  reply: (reply: Reply) => void;
}

/**
 * Lets a tool call wait for a person. In MCP a question ends the request, and the answer comes with a new one (the SDK
 * plays that part for older clients). The call stays paused in between, so what was approved is what was judged.
 */
export class Calls {
  readonly #current = new AsyncLocalStorage<Running>();
  readonly #paused = new Map<string, { call: Running; answer: (given: Answer) => void }>();
  #runningCount = 0;

  async serve(toolCall: ToolCall, round: Round): Promise<Reply> {
    const state = round.requestState<string>();
    if (state === undefined) {
      const call: Running = { ...toolCall, canceller: new AbortController(), reply: () => {} };
      return nextReply(call, round, () => this.#run(call));
    }
    const paused = this.#paused.get(state);
    if (!paused || !isDeepStrictEqual(paused.call.request, toolCall.request)) {
      throw new Error("The answer belongs to no open question, so nothing was done. Send the call again.");
    }
    return nextReply(paused.call, round, () => paused.answer(answerIn(round)));
  }

  /** Puts a question to the client of the call that is running. */
  ask(question: Question): Promise<Answer> {
    const call = this.#current.getStore();
    if (!call?.canAsk) throw new Error(CANNOT_ASK);
    const requestState = randomUUID();
    return new Promise((resolve) => {
      const answer = (given: Answer): void => {
        this.#paused.delete(requestState);
        clearTimeout(timer);
        resolve(given);
      };
      const timer = setTimeout(answer, PATIENCE_MS, false).unref();
      this.#paused.set(requestState, { call, answer });
      call.reply(inputRequired({ requestState, inputRequests: { approval: approvalForm(question) } }));
    });
  }

  async #run(call: Running): Promise<void> {
    this.#runningCount++;
    const onOutput = (text: string): void => call.progress?.onOutput(text);
    const result = await this.#current.run(call, call.run, { signal: call.canceller.signal, onOutput });
    // While it is on, the storage slows every promise in the process.
    if (--this.#runningCount === 0) this.#current.disable();
    call.reply(result);
  }
}

/** Lets the call go on until it ends or asks. Cancelling the round cancels the call. */
function nextReply(call: Running, round: Round, proceed: () => unknown): Promise<Reply> {
  const { signal } = round;
  const cancel = (): void => call.canceller.abort();
  const progress = reportProgress(round);
  call.progress = progress;
  return new Promise((resolve) => {
    call.reply = (reply): void => {
      progress?.stop();
      call.progress = undefined;
      resolve(reply);
    };
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel, { once: true });
    proceed();
  });
}

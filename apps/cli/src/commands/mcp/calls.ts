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
const NO_CALL = "the user can be asked only while a tool call is running. Try again, or allow it in asw.config.json.";

type Reply = CallToolResult | InputRequiredResult;
type Round = ServerContext["mcpReq"];

export interface ToolCall {
  /** The tool and its input. An answer counts only for the same. */
  request: unknown;
  canAsk: boolean;
  /** Never rejects. */
  run: (options: Parameters<AgentTool["handler"]>[1]) => Promise<CallToolResult>;
}

/**
 * Lets a tool call wait for a person. In MCP a question ends the request, and the answer comes with a new one (the SDK
 * plays that part for older clients). The call stays paused in between, so what was approved is what was judged.
 */
export class Calls {
  readonly #current = new AsyncLocalStorage<RunningCall>();
  readonly #running = new Set<RunningCall>();
  readonly #paused = new Map<string, { call: RunningCall; answer: (given: Answer) => void }>();

  async serve(toolCall: ToolCall, round: Round): Promise<Reply> {
    const state = round.requestState<string>();
    if (state === undefined) {
      const call = new RunningCall(toolCall);
      const reply = call.nextReply(round);
      void this.#run(call);
      return reply;
    }
    const paused = this.#paused.get(state);
    if (!paused || !isDeepStrictEqual(paused.call.tool.request, toolCall.request)) {
      throw new Error("The answer belongs to no open question, so nothing was done. Send the call again.");
    }
    paused.answer(answerIn(round));
    return paused.call.nextReply(round);
  }

  /** Puts a question to the client. It can only travel as the reply to a call. */
  ask(question: Question): Promise<Answer> {
    // A question about a connection comes from the proxy, outside any call, so the latest call carries it.
    const own = this.#current.getStore();
    const call = own && this.#running.has(own) ? own : [...this.#running].at(-1);
    if (!call) throw new Error(NO_CALL);
    if (!call.tool.canAsk) throw new Error(CANNOT_ASK);
    const requestState = randomUUID();
    return new Promise((resolve) => {
      const answer = (given: Answer): void => {
        this.#paused.delete(requestState);
        clearTimeout(timer);
        resolve(given);
      };
      const timer = setTimeout(answer, PATIENCE_MS, false).unref();
      this.#paused.set(requestState, { call, answer });
      call.send(inputRequired({ requestState, inputRequests: { approval: approvalForm(question) } }));
    });
  }

  async #run(call: RunningCall): Promise<void> {
    this.#running.add(call);
    const result = await this.#current.run(call, () => call.run());
    this.#running.delete(call);
    // While it is on, the storage slows every promise in the process.
    if (this.#running.size === 0) this.#current.disable();
    call.send(result);
  }
}

/** A command keeps running while a person thinks, so further questions and its result wait for a round each. */
class RunningCall {
  readonly tool: ToolCall;
  readonly #canceller = new AbortController();
  readonly #unsent: Reply[] = [];
  #round: { resolve: (reply: Reply) => void; progress: Progress | undefined } | undefined;

  constructor(tool: ToolCall) {
    this.tool = tool;
  }

  run(): Promise<CallToolResult> {
    const onOutput = (text: string): void => this.#round?.progress?.onOutput(text);
    return this.tool.run({ signal: this.#canceller.signal, onOutput });
  }

  /** Resolves once the call ends or asks. Cancelling the round cancels the call. */
  nextReply(round: Round): Promise<Reply> {
    const cancel = (): void => this.#canceller.abort();
    if (round.signal.aborted) cancel();
    round.signal.addEventListener("abort", cancel, { once: true });
    return new Promise((resolve) => {
      const waiting = this.#unsent.shift();
      if (waiting) resolve(waiting);
      else this.#round = { resolve, progress: reportProgress(round) };
    });
  }

  send(reply: Reply): void {
    if (!this.#round) this.#unsent.push(reply);
    this.#round?.progress?.stop();
    this.#round?.resolve(reply);
    this.#round = undefined;
  }
}

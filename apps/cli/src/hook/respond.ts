import { type Answer, answer } from "./answer.js";
import type { HookOptions } from "./arguments.js";
import { parseCall } from "./call.js";
import type { Deadline } from "./deadline.js";
import { hostNamed } from "./hosts/index.js";

export interface Outcome extends Answer {
  /** A name for the path that the call took through the code, for the code cache. */
  path?: string;
}

/** Turns a host's input into the answer. It keeps nothing between calls, and rejects if it cannot answer. */
export type Responder = (input: Uint8Array, deadline: Deadline) => Promise<Outcome>;

export function responderFor(options: HookOptions): Responder {
  const host = hostNamed(options.host);
  return async (input, deadline) => {
    const call = parseCall(host, input);
    if (!call || (call.event.when === "before" && call.actions.length === 0)) return { reply: {} };
    return { ...(await answer(call, options, deadline)), path: call.actions[0]?.kind ?? "after" };
  };
}

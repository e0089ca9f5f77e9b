import { type Answer, answer } from "./answer.js";
import type { HookOptions } from "./arguments.js";
import { parseCall } from "./call.js";
import type { Deadline } from "./deadline.js";
import { hostNamed } from "./hosts/index.js";

export interface Outcome extends Answer {
  /** A name for the path that the call took through the code, for the code cache. */
  codePath?: string;
}

/** Turns a host's input into the answer. Rejects if it cannot answer. */
export async function respond(input: Uint8Array, options: HookOptions, deadline: Deadline): Promise<Outcome> {
  const call = parseCall(hostNamed(options.host), input);
  if (!call || (call.event.when === "before" && call.actions.length === 0)) return { reply: {} };
  return { ...(await answer(call, options, deadline)), codePath: call.actions[0]?.kind ?? "after" };
}

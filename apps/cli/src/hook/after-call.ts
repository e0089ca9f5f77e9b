import { resolve } from "node:path";
import { attempt } from "@asw/core/files";
import type { Deadline } from "@asw/core/processes";
import { harmless } from "../output/harmless.js";
import type { Answer } from "./answer.js";
import type { HookOptions } from "./arguments.js";
import { closeGate, findProjectToRedact, openGate } from "./guarded-project.js";
import { actionsOf, callIdOf, type HookInput, isInBackground } from "./input.js";
import { settleTicket } from "./launch/settle.js";
import { Tickets } from "./launch/tickets.js";
import { requestsOf } from "./requests.js";

/** Redacts the result of a call, and records its outcome. The redacted result is returned even if the log is not. */
export async function redactResult(input: HookInput, options: HookOptions, deadline: Deadline): Promise<Answer> {
  const { host, payload, tool } = input;
  const project = await findProjectToRedact(input, options);
  if (!project) return { reply: {} };
  const gate = openGate(input, project, options);
  const cwd = resolve(project.root, input.cwd ?? ".");
  const finished = host.finished(payload);
  const { result, ...outcome } = finished;
  // The actions tell whether this was a search, and arguments that cannot be read are no reason to leave it unredacted.
  const actions = attempt(() => actionsOf(input, cwd)) ?? [];
  const requests = actions.flatMap((action) => requestsOf(action, cwd, host));
  const commandFolder = requests.find((request) => request.kind === "exec")?.cwd;
  const { value, redacted } = deadline.watch(() => gate.redact(result, requests, commandFolder ?? cwd));

  const fields = { callId: callIdOf(input), tool, ...outcome, redacted: redacted || outcome.redacted === true };
  const conclude = async (): Promise<string[]> => {
    const concluded = commandFolder === undefined ? undefined : new Tickets(host).takeConclusion(fields.callId);
    if (concluded !== undefined) return concluded === "" ? [] : [concluded];
    const ofConfinement = commandFolder === undefined || input.isGuest ? [] : await settleTicket(input, gate, finished);
    return [...ofConfinement, ...(await gate.after(fields, { background: isInBackground(actions), requests }))];
  };
  const notes = await deadline.wait(conclude()).catch(() => []);
  const note = notes.length > 0 ? `asw: ${harmless(notes.join(" "))}` : undefined;
  const [warning] = await closeGate(gate, deadline);
  const amended = redacted || note ? host.amend({ result: redacted ? value : undefined, note }, payload) : {};
  const reply = { ...(note && host.notice(note)), ...amended };
  return { reply, warning: warning && `asw: ${harmless(warning)}`, kind: `after-${actions[0]?.kind ?? "other"}` };
}

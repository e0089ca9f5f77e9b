import { resolve } from "node:path";
import { attempt } from "@asw/core/files";
import type { Deadline } from "@asw/core/processes";
import { harmless } from "../output/harmless.js";
import type { Answer } from "./answer.js";
import type { HookOptions } from "./arguments.js";
import { closeGate, findProjectToRedact, openGate } from "./guarded-project.js";
import { actionsOf, callIdOf, type HookInput, isInBackground } from "./input.js";
import { requestsOf } from "./requests.js";

/** Redacts the result of a call, and records its outcome. The redacted result is returned even if the log is not. */
export async function redactResult(input: HookInput, options: HookOptions, deadline: Deadline): Promise<Answer> {
  const { host, payload, tool } = input;
  const project = await findProjectToRedact(input, options);
  if (!project) return { reply: {} };
  const gate = openGate(input, project, options);
  const cwd = resolve(project.root, input.cwd ?? ".");
  const { result, ...outcome } = host.finished(payload);
  // The actions tell whether this was a search, and arguments that cannot be read are no reason to leave it unredacted.
  const actions = attempt(() => actionsOf(input, cwd)) ?? [];
  const requests = actions.flatMap((action) => requestsOf(action, cwd, host));
  const commandFolder = requests.find((request) => request.kind === "exec")?.cwd;
  const { value, redacted } = deadline.watch(() => gate.redact(result, requests, commandFolder ?? cwd));

  const fields = { callId: callIdOf(input), tool, ...outcome, redacted: redacted || outcome.redacted === true };
  const notes = await deadline.wait(gate.after(fields, isInBackground(actions))).catch(() => []);
  const note = notes.length > 0 ? `asw: ${harmless(notes.join(" "))}` : undefined;
  const [warning] = await closeGate(gate, deadline);
  const amended = redacted || note ? host.amend({ result: redacted ? value : undefined, note }, payload) : {};
  const reply = { ...(note && host.notice(note)), ...amended };
  return { reply, warning: warning && `asw: ${harmless(warning)}`, kind: `after-${actions[0]?.kind ?? "other"}` };
}

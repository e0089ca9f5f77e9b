import { resolve } from "node:path";
import { isWithin } from "@asw/core";
import type { Decision, Request } from "@asw/workspace";
import { type Gate, openGate } from "@asw/workspace/internal";
import { harmless } from "../output/harmless.js";
import { loadProject, type Start } from "../project/load.js";
import type { HookOptions } from "./arguments.js";
import type { Call } from "./call.js";
import type { Deadline } from "./deadline.js";
import type { Reply } from "./hosts/host.js";
import { isOwnFile } from "./own-files.js";
import { redactResult } from "./redact-result.js";
import { requestsOf } from "./requests.js";

export interface Answer {
  /** Empty if there is no objection. */
  reply: Reply;
  /** For standard error. */
  warning?: string;
}

interface Judged {
  request: Request;
  decision: Decision;
}

const CHECKPOINT_EVERY = 64;

/** Judges a call that is about to run, or redacts the result of one that has. */
export async function answer(call: Call, options: HookOptions, deadline: Deadline): Promise<Answer> {
  const { root, policy, warnings } = await loadProject(options, startOf(call, options));
  const gate = await openGate({
    root,
    policy,
    actor: call.host.name,
    checkpointEvery: CHECKPOINT_EVERY,
    alsoInside: (real, access) => isOwnFile(call.host, real, access),
  });
  const isBefore = call.event.when === "before";
  const reply = await (isBefore ? judge(call, gate, deadline) : redact(call, gate, deadline));
  await gate.close();
  if (!isBefore || warnings.length === 0) return { reply };

  const warning = `asw: ${harmless(warnings.join(" "))}`;
  return { reply: { ...call.host.notice(warning), ...reply }, warning };
}

/** The agent's folder is the last resort, since the agent chooses it. */
function startOf({ host, payload, actions }: Call, options: HookOptions): Start {
  const cwd = payload.optional("cwd");
  const named = host.projects(payload);
  const [action] = actions;
  const target = (action?.kind === "exec" ? action.cwd : action?.path) ?? ".";
  // Of several open folders, the one that the call is about.
  const project =
    named.find((folder) => isWithin(folder, resolve(cwd ?? folder, target))) ?? named[0] ?? options.project;
  return { folder: project ?? cwd ?? ".", isProject: project !== undefined };
}

async function judge(call: Call, gate: Gate, deadline: Deadline): Promise<Reply> {
  const judged = deadline.watch(() => judgeActions(call, gate));
  const denied = judged.find(({ decision }) => decision.verdict === "deny");
  const asked = judged.filter(({ decision }) => decision.verdict === "ask");
  const refused = denied ?? (call.event.canAsk ? undefined : asked[0]);
  // A call is all or nothing, so the log must not show its other parts as allowed.
  for (const { request, decision } of refused ? [refused] : judged) {
    await gate.record(request, decision, { callId: call.id, approved: refused && !denied ? false : undefined });
  }

  const objection = (refused ?? asked[0])?.decision;
  if (!objection) return {};
  const cannotAsk = `This needs approval, which ${call.host.title} cannot ask for here: ask the user to do it, or to allow it in the policy.`;
  const message = [`asw [${objection.rule}]: ${objection.reason}`, objection.hint, refused && !denied && cannotAsk];
  return call.host.objection(refused ? "deny" : "ask", harmless(message.filter(Boolean).join(" ")));
}

function judgeActions({ actions, payload }: Call, gate: Gate): Judged[] {
  const cwd = resolve(gate.root, payload.optional("cwd") ?? ".");
  return actions.flatMap((action) =>
    requestsOf(action, cwd, gate.check).map((request) => {
      const content = "content" in action ? action.content : undefined;
      const overwrite = content && request.kind === "write" ? gate.checkPlaceholders(request.path, content) : undefined;
      return { request, decision: overwrite ?? gate.check(request) };
    }),
  );
}

async function redact({ host, payload, id }: Call, gate: Gate, deadline: Deadline): Promise<Reply> {
  const result = host.result(payload);
  let redacted = false;
  const replaced = deadline.watch(() =>
    redactResult(result, (text) => {
      const shown = gate.redact(text);
      redacted ||= shown !== text;
      return shown;
    }),
  );
  await gate.recordOutcome({ callId: id, tool: payload.optional("tool_name"), redacted });
  return redacted ? host.replacement(replaced) : {};
}

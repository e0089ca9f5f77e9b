import { resolve } from "node:path";
import { messageOf, statOf } from "@asw/core/files";
import type { Deadline } from "@asw/core/processes";
import type { HostCall, HostGate, Ruling } from "@asw/workspace/hosts";
import { harmless } from "../output/harmless.js";
import type { Answer } from "./answer.js";
import type { HookOptions } from "./arguments.js";
import { deadlineIn } from "./deadline.js";
import { closeGate, findGuardedProject, openGate } from "./guarded-project.js";
import { actionsOf, callIdOf, type HookInput, isInBackground, isJudged } from "./input.js";
import { commandOf, issueTicket, startingOf } from "./launch/issue.js";
import { expectSkill } from "./launch/skills.js";
import { objection } from "./objection.js";
import { type HostRequest, readingsOf, requestsOf } from "./requests.js";

/** How long a call that has missed its deadline may take to put that on record. */
const LAST_WORD_MS = 500;

/** Judges a tool call that is about to run. */
export async function judgeCall(input: HookInput, options: HookOptions, deadline: Deadline): Promise<Answer> {
  const project = isJudged(input) ? await findGuardedProject(input, options) : undefined;
  if (!project) return { reply: {} };
  const cwd = resolve(project.root, input.cwd ?? ".");
  const actions = deadline.watch(() => actionsOf(input, cwd));
  const requests = actions.flatMap((action) => requestsOf(action, cwd, input.host));
  if (requests.length === 0) return { reply: {} };

  const gate = openGate(input, project, options);
  const { tool, host } = input;
  const command = commandOf(input, actions);
  const isSkill = tool === "Skill" || tool === "Agent";
  const handOver = (command || isSkill) && !input.isGuest ? host.handOver?.(input.payload) : undefined;
  const loadsSkill = isSkill && handOver?.through === "prefix";
  if (loadsSkill) expectSkill(input, actions);
  const call = {
    ...(command ? startingOf(input, command, handOver) : { confines: loadsSkill }),
    tool,
    callId: callIdOf(input),
    requests: [...requests, ...deadline.watch(() => namedByRule(gate, command?.typed, cwd))],
    canAsk: await host.canAsk(),
    background: isInBackground(actions),
  };
  const ruling = refusalForDoctor(gate, requests) ?? (await rule(gate, call, deadline));
  const warnings = [project.warnings, ruling.warning ?? [], await closeGate(gate, deadline)].flat();
  const warning = warnings.length > 0 ? `asw: ${harmless(warnings.join(" "))}` : undefined;
  const place = { project, cwd: requests.find((request) => request.kind === "exec")?.cwd ?? cwd };
  // `asw allow` is for a person at a terminal, and a program has its own approval step.
  const objected = objection(input, options.workspace ? { ...ruling, question: undefined } : ruling);
  const decided =
    command && handOver && ruling.verdict !== "deny"
      ? issueTicket(input, command, handOver, { ...place, launch: ruling.launch, searches: ruling.searches }, objected)
      : objected;
  const reply = { ...(warning && host.notice(warning)), ...decided };
  return { reply, warning, kind: ruling.launch ? "confined" : actions[0]?.kind };
}

/** Judges the files that a prompt mentions with `@`, which reach the model without a tool call. */
export async function judgePrompt(input: HookInput, options: HookOptions, deadline: Deadline): Promise<Answer> {
  const { host, payload, cwd = "." } = input;
  const paths = (host.mentions?.(payload) ?? []).flatMap((path) => readingsOf(path, resolve(cwd), host));
  const files = [...new Set(paths)].filter((path) => statOf(path)?.isFile());
  const project = files.length > 0 ? await findGuardedProject(input, options) : undefined;
  if (!project) return { reply: {} };

  const gate = openGate(input, project, options);
  let ruling: Ruling = { verdict: "allow" };
  for (const file of files) if (ruling.verdict === "allow") ruling = await deadline.wait(gate.attach(file));
  await closeGate(gate, deadline);
  return { reply: objection(input, ruling) };
}

async function rule(gate: HostGate, call: HostCall, deadline: Deadline): Promise<Ruling> {
  const ruling = gate.before({ ...call, watch: (work) => deadline.watch(work) });
  return deadline.wait(ruling).catch(async (error: unknown) => {
    // The log may hold an `allow` by now, so it must also say that the call was blocked.
    const recorded = gate.after({ tool: call.tool, callId: call.callId, ok: false, error: messageOf(error) });
    await deadlineIn(LAST_WORD_MS)
      .wait(recorded)
      .catch(() => []);
    throw error;
  });
}

/** An alias is judged as what it stands for, but a rule of the person's may also name the alias itself. */
function namedByRule(gate: HostGate, typed: string | undefined, cwd: string): HostRequest[] {
  if (typed === undefined) return [];
  const request = { kind: "exec", command: typed, cwd } as const;
  const isNamed = gate
    .check(request)
    .effects.some(({ rule }) => rule === "command.user-deny" || rule === "command.user-ask");
  return isNamed ? [request] : [];
}

/** The test call of `asw doctor` is no agent's, so its refusal stays out of the log. Nothing is allowed this way. */
function refusalForDoctor(gate: HostGate, [request]: HostRequest[]): Ruling | undefined {
  const decision = process.env.ASW_DOCTOR && request?.kind === "exec" ? gate.check(request) : undefined;
  return decision?.verdict === "deny" ? { verdict: "deny", decision } : undefined;
}

import type { AuditEvent } from "@asw/audit-chain";
import { type Judgement, judgementOf } from "@asw/core";
import type { Judge } from "../judge/judge.js";
import { judgeHosts } from "../judge/judge-hosts.js";
import type { GuardedRequest } from "../judge/requests.js";
import type { Policy } from "../policy/policy.js";
import { conditionsOf } from "./replay.js";

export interface Suggestion {
  rule: Policy;
  /** How many questions the rule would have saved, and how many of those were not approved. */
  saves: number;
  notApproved: number;
}

export interface Suggestions {
  /** The questions in the log that the present policy would still ask. */
  questions: number;
  /** The most useful first. */
  suggestions: Suggestion[];
}

/** Proposes rules for a log's questions. Each is judged again, so that what is settled by now is left out. */
export async function suggestRules(events: AsyncIterable<AuditEvent>, judge: Judge): Promise<Suggestions> {
  const byRule = new Map<string, Suggestion>();
  let questions = 0;
  for await (const event of events) {
    const judgement = wasAsked(event) ? judgeAgain(event, judge) : undefined;
    if (judgement?.verdict !== "ask") continue;
    questions++;
    const rule = judge.suggest(judgement);
    // A missing back end is this machine's matter, and no reason to turn confinement off in a policy.
    if (!rule || rule.commands?.confine === false || JSON.stringify(rule).includes("[REDACTED")) continue;
    const suggestion = byRule.get(JSON.stringify(rule)) ?? { rule, saves: 0, notApproved: 0 };
    suggestion.saves++;
    if (event.approved === false) suggestion.notApproved++;
    byRule.set(JSON.stringify(rule), suggestion);
  }
  return { questions, suggestions: [...byRule.values()].sort((first, second) => second.saves - first.saves) };
}

function wasAsked({ type, verdict, approved, truncated }: AuditEvent): boolean {
  return (type === "decision" || type === "network") && (verdict === "ask" || approved !== undefined) && !truncated;
}

function judgeAgain(event: AuditEvent, judge: Judge): Judgement {
  const { type, request, host } = event;
  if (type === "decision") return judge.judge(request as GuardedRequest, conditionsOf(event));
  const { network = { allow: [], deny: [] }, preset } = judge.policy;
  const connection = { kind: "network", target: String(host), host: String(host) } as const;
  const asked = { ...connection, verdict: "ask", rule: "command.network", reason: "" } as const;
  return judgementOf(judgeHosts([asked], { network, preset, behindProxy: false }));
}

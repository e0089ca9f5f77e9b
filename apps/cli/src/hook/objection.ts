import type { Ruling } from "@asw/workspace/hosts";
import type { Reply } from "../hosts/host.js";
import { harmless } from "../output/harmless.js";
import type { HookInput } from "./input.js";

/** The reply that asks or refuses. Empty if the call is allowed. */
export function objection({ host, event }: HookInput, ruling: Ruling): Reply {
  if (ruling.verdict === "allow") return {};
  const { verdict, rule, reason, hint } = ruling.decision;
  const remedy = ruling.question
    ? `run \`asw allow ${ruling.question}\` in a terminal, and then send it again`
    : "do it";
  const message = [
    `asw [${rule}]: ${reason}`,
    hint,
    verdict !== ruling.verdict && `${host.title} cannot ask for approval here: ask the user to ${remedy}.`,
    ruling.verdict === "ask" && ruling.question && `If nobody can be asked now, ask the user to ${remedy}.`,
  ];
  return host.objection(ruling.verdict, harmless(message.filter(Boolean).join(" ")), event);
}

/** A question and a rewritten command may both stand under `hookSpecificOutput`. */
export function merged(first: Reply, second: Reply): Reply {
  const specific = { ...(first.hookSpecificOutput as Reply), ...(second.hookSpecificOutput as Reply) };
  return { ...first, ...second, ...(Object.keys(specific).length > 0 && { hookSpecificOutput: specific }) };
}

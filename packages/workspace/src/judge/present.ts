import type { Judgement as BareJudgement, Decision, Effect, Placement } from "@asw/core";
import type { Secrets } from "../secrets/secrets.js";
import type { Judgement } from "./requests.js";

/** A judgement as others may see it: with its public fields only, and redacted. */
export function present(judgement: BareJudgement, secrets: Secrets): Judgement {
  // One scan of all the texts settles the usual case, in which nothing is to be masked.
  const texts = new Set<string>();
  const plain = copy(judgement, (text) => {
    texts.add(text);
    return text;
  });
  return secrets.find([...texts].join("\n")).length === 0 ? plain : copy(judgement, (text) => secrets.redact(text));
}

function copy(judgement: BareJudgement, map: (text: string) => string): Judgement {
  const { effects, placement } = judgement;
  const shown: Judgement = Object.assign(copyDecision(judgement, map), {
    effects: effects.map((each) => copyEffect(each, map)),
  });
  if (placement) shown.placement = copyPlacement(placement, map);
  return shown;
}

function copyPlacement(placement: Placement, map: (text: string) => string): Placement {
  if (placement.runs === "unconfined") return { ...placement };
  if (placement.runs === "git") return { ...placement, hooks: placement.hooks.map(map) };
  return { ...placement, opened: placement.opened.map(({ path, access }) => ({ path: map(path), access })) };
}

function copyEffect(effect: Effect, map: (text: string) => string): Effect {
  const { kind, target, program, host, realPath, verdict } = effect;
  const shown: Effect = Object.assign(copyDecision(effect, map), { kind, target: map(target) });
  if (program !== undefined) shown.program = map(program);
  if (host !== undefined) shown.host = map(host);
  // A refusal does not tell where a link leads.
  if (realPath !== undefined && verdict !== "deny") shown.realPath = map(realPath);
  return shown;
}

function copyDecision({ verdict, rule, reason, hint }: Decision, map: (text: string) => string): Decision {
  const shown: Decision = { verdict, rule, reason: map(reason) };
  if (hint !== undefined) shown.hint = map(hint);
  return shown;
}

import { type Decision, type Effect, RULES, type RuleId, ruleOf, VERDICTS } from "@asw/core";
// What the engine asks of the effects that it has recorded.

/** Whether an effect is refused for what it does, and not only for being unknown, remote or hard to follow. */
export function isGrave({ rule, verdict }: Decision): boolean {
  if (verdict === "allow") return false;
  // The other rules are a guard's answer about a path, or the user's own.
  if (!Object.hasOwn(RULES, rule)) return true;
  const { row } = ruleOf(rule as RuleId);
  return row === "irreversible" || VERDICTS[row].standard === "deny";
}

/** What follows from a rule alone. An effect's own facts come after these, and may take their place. */
export function factsOfRule(
  id: RuleId,
  { access }: Pick<Effect, "access">,
): Pick<Effect, "unlistedChanges" | "runsCode"> {
  // A path that is only read changes nothing, wherever it lies.
  if (!ruleOf(id).opaque || access === "read") return {};
  // A path that is not known yet is no code, but it is better changed confined.
  return { unlistedChanges: true, runsCode: access === undefined ? "unseen" : "seen" };
}

/** Joins the effects that say the same thing. The facts of all of them hold. */
export function withoutRepeats(effects: readonly Effect[]): Effect[] {
  // Most lines name each target once, which is told without building a key.
  if (new Set(effects.map(({ target }) => target)).size === effects.length) return [...effects];
  const byKey = new Map<string, Effect>();
  for (const effect of effects) {
    const key = keyOf(effect);
    const first = byKey.get(key);
    if (!first) byKey.set(key, effect);
    else if (Object.keys(effect).some((fact) => !(fact in first))) byKey.set(key, { ...effect, ...first });
  }
  return [...byKey.values()];
}

export function keyOf(effect: Effect): string {
  const { kind, rule, verdict, target, program, host, git, repository, discards, workingFolder } = effect;
  const rest = `${discards} ${effect.discardsFile} ${workingFolder} ${effect.fromLockfile} ${effect.processIds} ${effect.access} ${effect.allowRule}`;
  const placing = `${effect.runsCode} ${effect.needsOutside} ${effect.leftOutside} ${effect.maySign} ${effect.typedCommand} ${effect.pushesTo} ${effect.setsRemotes}`;
  return `${kind} ${rule} ${verdict} ${program} ${host} ${git} ${placing} ${rest} ${effect.appends} ${repository}\0${target}`;
}

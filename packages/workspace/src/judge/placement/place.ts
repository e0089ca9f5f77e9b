// Decides where a command line runs under `commands.confine: "auto"`. It adds objections, and never lifts one.
import { type Access, type Effect, type Judgement, judgementOf, type Placement, VERDICTS } from "@asw/core";
import { withLocalFacts } from "./local-facts.js";
import { asksToLift, mixedLine, mixedScript, noBackend, type Objection } from "./objections.js";
import { hookFoldersOf } from "./repositories.js";
import type { Setting } from "./setting.js";

const UNCONFINED: Placement = { runs: "unconfined" };
const LIFT = /^\s*ASW_UNCONFINED=1\s/;

/** The judgement with its placement, or with the question or refusal that stands in the way. */
export function place(judgement: Judgement, command: string | readonly string[], setting: Setting): Judgement {
  const effects = withLocalFacts(judgement.effects, setting);
  const code = effects.filter(({ runsCode }) => runsCode === "unseen");
  const outside = effects.filter(({ needsOutside }) => needsOutside);
  const isLifted = typeof command === "string" && LIFT.test(command);

  if (code.length > 0) {
    if (isLifted) return objecting(judgement, asksToLift(code), setting);
    if (setting.obstacle()) return withoutBackend(judgement, code, setting);
    if (outside.length === 0) return placed(judgement, confined(effects));
    const apart = code.find((effect) => isApart(effect, outside));
    return objecting(judgement, apart ? mixedLine(apart, outside) : mixedScript(code, outside), setting);
  }

  const hooks = hookFoldersOf(effects, setting);
  // What was read is confined as well where that takes nothing away, since a task runner has settings of its own.
  const isSeenCode = outside.length === 0 && !isLifted && effects.some(({ runsCode }) => runsCode === "seen");
  if (isSeenCode && !setting.obstacle()) return placed(judgement, confined(effects));
  if (hooks.length === 0) return placed(judgement, UNCONFINED);
  const git = hooks.map(({ effect }) => effect);
  if (isLifted) return objecting(judgement, asksToLift(git), setting);
  if (setting.obstacle()) return withoutBackend(judgement, git, setting);
  return placed(judgement, { runs: "git", hooks: [...new Set(hooks.map(({ folder }) => folder))] });
}

export function confined(effects: readonly Effect[]): Placement {
  const opened: { path: string; access: Access }[] = [];
  for (const { verdict, kind, realPath: path } of effects) {
    const isPath = kind === "read" || kind === "write" || kind === "delete";
    if (verdict === "ask" && path !== undefined && isPath) opened.push({ path, access: kind });
  }
  return { runs: "confined", opened };
}

/** Not a spread: adding a field to one takes V8 as long as judging a program, and every command passes this way. */
function placed(judgement: Judgement, placement: Placement): Judgement {
  return Object.assign({}, judgement, { placement });
}

/** Whether the agent can run this code by itself, in a line that leaves out all that needs to be outside. */
function isApart({ typedCommand }: Effect, outside: readonly Effect[]): boolean {
  return typedCommand !== undefined && !outside.some((effect) => effect.typedCommand === typedCommand);
}

function withoutBackend(judgement: Judgement, code: readonly Effect[], setting: Setting): Judgement {
  if (!setting.neverAsks && setting.acceptsUnconfined()) return placed(judgement, UNCONFINED);
  return objecting(judgement, noBackend(code, setting.obstacle()), setting);
}

/** A question is whether the line may run unconfined, so that is where it runs once it is approved. */
function objecting(judgement: Judgement, objection: Objection, { preset, neverAsks }: Setting): Judgement {
  const verdict = neverAsks || objection.rule === "confine.mixed" ? "deny" : VERDICTS.cannotTell[preset];
  const decided = judgementOf([{ ...objection, kind: "code", verdict }, ...judgement.effects]);
  if (verdict === "deny") return decided;
  if (judgement.verdict === "allow") return { ...decided, placement: UNCONFINED };
  // One answer settles both questions, so the person must read both. A graver one than this keeps its rule.
  const isGraver = judgement.effects.some(({ verdict, kind }) => verdict === "ask" && kind === "irreversible");
  const { rule, hint } = isGraver ? judgement : objection;
  return { ...decided, rule, hint, reason: `${judgement.reason} ${objection.reason}`, placement: UNCONFINED };
}

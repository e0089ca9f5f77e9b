import { type Effect, show } from "@asw/core";
import type { Obstacle } from "./setting.js";

export type Objection = Pick<Effect, "reason" | "hint" | "target" | "unconfinedRules"> & {
  rule: "confine.lift" | "confine.mixed" | "confine.unavailable";
};

const REACH = "It could then read secrets and change files outside the project.";

export function asksToLift(code: readonly Effect[]): Objection {
  const target = nameOf(code);
  return {
    rule: "confine.lift",
    target,
    reason: `${show(target)} would run unconfined. ${REACH}`,
    hint: "Leave out ASW_UNCONFINED=1, unless the command has failed on a limit of its confinement.",
    unconfinedRules: rulesFor(code),
  };
}

export function mixedLine(code: Effect, outside: readonly Effect[]): Objection {
  const [target, other] = [nameOf([code]), nameOf(outside)];
  return {
    rule: "confine.mixed",
    target,
    reason: `${show(target)} runs confined, and ${show(other)} needs credentials or access that confined code does not get.`,
    hint: "Run them as separate commands. To pass data from one to the other, use a file.",
  };
}

export function mixedScript(code: readonly Effect[], outside: readonly Effect[]): Objection {
  const [target, program] = [nameOf(outside), outside[0]?.program ?? "it"];
  return {
    rule: "confine.lift",
    target,
    reason: `${show(target)} runs code, and ${show(program)} needs credentials or access that confined code does not get, so all of it would run unconfined. ${REACH}`,
    hint: "If it is routine here, the user can add it to commands.unconfined.",
    unconfinedRules: rulesFor(code),
  };
}

export function noBackend(code: readonly Effect[], obstacle?: Obstacle): Objection {
  const target = nameOf(code);
  const reason = [`${show(target)} would run unconfined.`, obstacle?.reason].filter(Boolean).join(" ");
  return { rule: "confine.unavailable", target, reason, hint: obstacle?.hint };
}

function nameOf([first]: readonly Effect[]): string {
  return first?.typedCommand ?? first?.target ?? "";
}

function rulesFor(code: readonly Effect[]): string[] | undefined {
  const rules = code.map(({ unconfinedRules }) => unconfinedRules);
  return rules.every((each) => each !== undefined) ? [...new Set(rules.flat())] : undefined;
}

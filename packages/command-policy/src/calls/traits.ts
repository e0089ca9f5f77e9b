// The effects that a table states outright, as traits.

import type { RuleId } from "@asw/core";
import type { Details } from "../model/analysis.js";
import type { Trait } from "../model/spec.js";
import type { Findings } from "./findings.js";
import type { ProgramCall } from "./program-call.js";

const RULE_OF_TRAIT: Partial<Record<Trait, RuleId>> = {
  network: "command.network",
  download: "command.network",
  install: "command.install",
  global: "command.global-install",
  runner: "command.package-runner",
  signal: "command.signal",
  inline: "command.inline-code",
  launcher: "command.launcher",
  local: "command.local",
  unknown: "command.unknown",
  unclear: "command.unclear",
  irreversible: "command.irreversible",
  discardsNamed: "command.irreversible",
  discardsAll: "command.irreversible",
  privilege: "command.privilege",
  system: "command.system",
  credential: "secret.command",
  protected: "command.protected",
  forPerson: "command.protected",
  harm: "command.harm",
};
/** Whether the trait is an effect, and not just a matter of spelling. */
function hasRule(trait: Trait): boolean {
  return RULE_OF_TRAIT[trait] !== undefined;
}

/** `cause` is the flag or verb that has the traits. Without it they are the program's or the subcommand's. */
export function reportTraits(call: ProgramCall, found: Findings, traits: readonly Trait[], cause?: string): void {
  for (const trait of traits) {
    const rule = trait === "runner" && found.runsInstalledTool ? "command.script" : RULE_OF_TRAIT[trait];
    // The hosts that were named say it better. A flag such as --proxy may lead to others.
    if (rule === undefined || (rule === "command.network" && cause === undefined && call.namesHost)) continue;
    call.report(rule, cause, factsOf(call, trait));
  }
}

function factsOf(call: ProgramCall, trait: Trait): Details {
  if (trait === "discardsNamed") return { discards: "named", says: "discards local work" };
  if (trait === "discardsAll") return { discards: "blanket", says: "discards local work wholesale" };
  if (trait === "forPerson")
    return { says: "is a command that only a person may run", hint: "Ask the user to run it." };
  return trait === "install" && call.is("fromLockfile") && call.operands.length === 0 ? { fromLockfile: true } : {};
}

/** `strict` allows a program's own help, and git's manual, but no other subcommand that it would refuse without --help. */
export function isHelpOnRefusedSubcommand({ name, args }: ProgramCall): boolean {
  return name !== "git" && args.subcommands.length > 0 && args.levels.some(({ traits }) => traits.some(hasRule));
}

// The rules that a person chose to have remembered for a project. They lie in the state folder, out of an agent's reach.

import { existsSync, readFileSync } from "node:fs";
import { attempt, messageOf } from "@asw/core/files";
import { type Entry, entriesOf, extended, policyOf } from "../policy/keys.js";
import type { Policy } from "../policy/policy.js";
import { parsePolicy } from "../policy/schema.js";
import type { Surroundings } from "../policy/surroundings.js";
import { stateFile, writeStateFile } from "./state-file.js";
import { forgetUnconfinedConsent, rememberUnconfinedConsent } from "./unconfined-consent.js";

interface Remembered {
  v: 1;
  root: string;
  policy: Policy;
}

/** Throws for a damaged record. */
export function readRemembered(home: string, around?: Surroundings): Policy {
  const file = stateFile("remembered", home, around);
  if (!existsSync(file)) return {};
  try {
    const { v, root, policy } = JSON.parse(readFileSync(file, "utf8")) as Remembered;
    if (v !== 1 || root !== home) throw new Error("expected a version 1 record of this project");
    return policyOf(rememberedRules(parsePolicy(policy)));
  } catch (cause) {
    const remedy = `Run \`asw policy forget --all\` in ${home}.`;
    throw new Error(`The remembered rules in ${file} cannot be read: ${messageOf(cause)}. ${remedy}`, { cause });
  }
}

export function rememberForProject(home: string, rules: Policy, around?: Surroundings): void {
  if (rules.commands?.confine === false) rememberUnconfinedConsent(around);
  writeRemembered(home, policyOf(rememberedRules(extended(readRemembered(home, around), rules))), around);
}

/** Forgets the named commands and hosts, and returns those that it found. */
export function forget(home: string, names: readonly string[]): Entry[] {
  const rules = rememberedRules(readRemembered(home));
  const isNamed = ({ value }: Entry): boolean => names.includes(String(value));
  writeRemembered(home, policyOf(rules.filter((rule) => !isNamed(rule))));
  return rules.filter(isNamed);
}

/** Also clears a damaged record, and the agreement that code runs unconfined on this machine. */
export function forgetAll(home: string): Entry[] {
  const rules = rememberedRules(attempt(() => readRemembered(home)) ?? {});
  writeRemembered(home, {});
  forgetUnconfinedConsent();
  return rules;
}

/** An approval can add nothing but these. */
function rememberedRules(policy: Policy): Entry[] {
  return entriesOf(policy).filter(({ key }) =>
    ["commands.allow", "commands.unconfined", "network.allow"].includes(key),
  );
}

function writeRemembered(home: string, policy: Policy, around?: Surroundings): void {
  const record: Remembered = { v: 1, root: home, policy };
  writeStateFile(stateFile("remembered", home, around), record);
}

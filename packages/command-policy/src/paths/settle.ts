import { type Access, type Decision, isWithin, type Preset } from "@asw/core";
import { entryAt, VERDICTS } from "@asw/core/internal";

/** Turns the guards' answer about a real path into the preset's verdict, for file tools and commands alike. */
export function settlePath(
  answer: Decision,
  { path, access }: { path: string; access: Access },
  { preset, writeRoots }: { preset: Preset; writeRoots: readonly string[] },
): Decision {
  if (answer.rule === "path.outside") {
    const verdict = VERDICTS[access === "read" ? "outsideRead" : "outsideWriteOrSudo"][preset];
    return verdict === "allow" ? { verdict, rule: answer.rule, reason: answer.reason } : { ...answer, verdict };
  }
  const createsSecret =
    answer.rule === "secret.file" &&
    access === "write" &&
    VERDICTS.secretHandling[preset] === "allow" &&
    writeRoots.some((root) => isWithin(root, path)) &&
    entryAt(path) === undefined;
  return createsSecret
    ? { verdict: "allow", rule: "secret.create", reason: "A new secret file may be created." }
    : answer;
}

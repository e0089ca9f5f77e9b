// A flag that the table does not list may take a value or not, and may abbreviate one that it lists.

import type { RuleId } from "@asw/core";
import { COST } from "../model/budget.js";
import type { Named } from "../model/program.js";
import { parseArguments, takesRest } from "./arguments.js";
import type { BuiltinSpec } from "./family.js";
import { type Findings, joined } from "./findings.js";
import type { Arguments, Choices } from "./given.js";
import { judgeCall } from "./judge-call.js";
import { type CallSetup, ProgramCall } from "./program-call.js";

const MAX_READINGS = 64;
/** A wrong guess at a value turns some other word into a program or a script, which is then unknown by accident. */
const ACCIDENTAL: ReadonlySet<string> = new Set<RuleId>([
  "command.unknown",
  "command.unclear",
  "command.syntax",
  "command.script",
  "command.inline-code",
]);

/** Judges a call, and then the other ways to read its words. Of those it keeps what is refused, changed or reached. */
export function judgeEveryReading(setup: CallSetup, named: Named): Findings {
  const call = new ProgramCall(setup);
  const { analysis, words } = call;
  const pending = call.args.doubts.length > 0 ? alternatives(call.args, new Map()) : [];
  const filesBefore = pending.length > 0 ? analysis.files.copy() : analysis.files;
  const found = judgeCall(call);
  for (const [index, choices] of pending.entries()) {
    if (index === MAX_READINGS) {
      call.report("command.unclear", undefined, { says: "has too many flags that are not known" });
      break;
    }
    // Each flag in doubt is compared with all that the table lists.
    const work = 4 * (words.length + call.args.doubts.length) + filesBefore.size;
    analysis.budget.spend(COST.program + work * COST.word);
    const args = parseArguments(named, words, choices);
    pending.push(...alternatives(args, choices));
    const other = new ProgramCall({ ...setup, args, isOtherReading: true });
    const guessesValue = [...choices.values()].includes("withValue");
    for (const effect of analysis.effectsOf(() => judgeCall(other), filesBefore.copy())) {
      const matters =
        effect.verdict !== "allow" || effect.kind === "write" || effect.kind === "delete" || effect.host !== undefined;
      // With the only address taken for a value, the program seems to reach a host that it does not name.
      const isAccident =
        ACCIDENTAL.has(effect.rule) || (effect.kind === "network" && call.namesHost && !other.namesHost);
      if (matters && !(guessesValue && isAccident)) analysis.keep(effect);
    }
  }
  return call.tainted ? joined(found, { downloads: true }) : found;
}

/** Each further choice lies after those made so far, so that no combination comes twice. */
function alternatives(args: Arguments, choices: Choices): Choices[] {
  const last = Math.max(-1, ...choices.keys());
  const valuesMatter = args.doubts.length > 0 && dependsOnPosition(args);
  return args.doubts
    .filter(({ at }) => at > last)
    .slice(0, MAX_READINGS + 1)
    .flatMap(({ at, others }) =>
      others
        .filter((reading) => valuesMatter || reading !== "withValue")
        .map((reading) => new Map(choices).set(at, reading)),
    );
}

/** If every operand that is not text has the same role, taking one of them for a value uncovers nothing. */
function dependsOnPosition({ levels, pattern: { roles } }: Arguments): boolean {
  const spec: BuiltinSpec = levels.at(-1)?.spec ?? {};
  const last = roles.at(-1);
  const isUniform = !takesRest(last) && roles.every((role, at) => role === last || (role === "text" && at === 0));
  return !isUniform || spec.reader !== undefined || spec.subcommands !== undefined;
}

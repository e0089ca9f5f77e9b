// In a script, a variable that nothing sets is empty, which turns `rm -rf "$OUT"/*` into `rm -rf /*`.
import { UNKNOWN, UNSET } from "../model/text.js";
import type { Expander } from "./expander.js";
import { lookUp } from "./state.js";

/** A package manager sets these for its scripts. */
const SET_BY_RUNNER = /^(?:npm_|INIT_CWD$|PROJECT_CWD$)/;
const POSITIONAL = /^(?:\d+|[#@*])$/;

/** The values of a parameter. One that is not set, and that no check of the script has seen, gives `UNSET`. */
export function valuesOrUnset(name: string, expander: Expander): readonly string[] | undefined {
  const { state, analysis } = expander;
  const values = lookUp(state, name);
  if (analysis.script === undefined) return values;
  if (expander.purpose === "test") mind(name, expander);
  const { mindedNames, settingsFiles } = analysis;
  const isMinded = mindedNames.has(name) || (POSITIONAL.test(name) && mindedNames.has("#"));
  if (values) return isMinded ? values.map((value) => value.replaceAll(UNSET, UNKNOWN)) : values;
  const mayBeSet = !POSITIONAL.test(name) && (settingsFiles.length > 0 || SET_BY_RUNNER.test(name));
  return isMinded || mayBeSet || state.options.includes("nounset") ? undefined : [UNSET];
}

/** Notes that the script checks a parameter. A check of its arguments also covers the variables made from them. */
export function mind(name: string, { state, analysis }: Expander): void {
  analysis.mindedNames.add(name);
  if (!POSITIONAL.test(name)) return;
  analysis.budget.spend(state.variables.size);
  for (const [other, { values }] of state.variables)
    if (values.some((value) => value.includes(UNSET))) analysis.mindedNames.add(other);
}

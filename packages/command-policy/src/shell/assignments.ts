import { derivedFrom } from "../model/text.js";
import { checkArithmeticWord } from "./arithmetic.js";
import { assign, checkArithmeticText } from "./assign.js";
import type { Expander } from "./expander.js";
import type { Assignment } from "./parser.js";
import { type Variable, valuesOf } from "./state.js";

export function applyAssignment(node: Assignment, expander: Expander, changes?: Partial<Variable>): void {
  const { name, value, index, append } = node;
  if (index) checkArithmeticWord(index, expander);
  let values: string[];
  if (value.type === "Word") values = [expander.text(value, true)];
  else {
    const keyed = value.elements.filter(({ text }) => /^\[.*\]\+?=/s.test(text));
    for (const { text } of keyed)
      checkArithmeticText(text.slice(1, text.lastIndexOf("]")), expander.state, expander.scope);
    values = value.elements.flatMap((word) =>
      keyed.length > 0 ? [derivedFrom(expander.text(word))] : expander.fields(word),
    );
  }
  if (value.type === "Word")
    expander.analysis.assignedTexts.set(name, /^"?\$\{?\w+\}?"?$/.test(value.text) ? value.text : "");
  const old = valuesOf(expander.state, name) ?? [];
  if (index) values = [derivedFrom(old.join(""), values.join(""))];
  else if (append)
    values = value.type === "Word" ? [(old[0] ?? "") + values.join(""), ...old.slice(1)] : [...old, ...values];
  expander.analysis.step(append ? values.length + (values[0]?.length ?? 0) / 16 : 0);
  expander.state = assign(expander.state, expander.scope, name, values, changes);
}

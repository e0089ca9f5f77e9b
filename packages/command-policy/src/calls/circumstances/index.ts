// What makes a usual command dangerous, though no word of its own says so.
import type { ProgramCall } from "../program-call.js";
import { judgeAnsweredPrompt } from "./answered-prompts.js";
import { judgeTestsOnProduction } from "./production-tests.js";

export function judgeCircumstances(call: ProgramCall): void {
  // Tools for files and text, wrappers and installers neither migrate nor test.
  if (call.name === "git" || call.asksForHelp || call.is("namesChanges") || call.is("install")) return;
  judgeAnsweredPrompt(call);
  judgeTestsOnProduction(call);
}

// `git checkout` and `git restore`, which put a file's committed content in place of what it holds now.

import { isFolder } from "@asw/core/files";
import type { Findings } from "../calls/findings.js";
import type { ProgramCall } from "../calls/program-call.js";
import { locate } from "../paths/decide.js";
import { reportOverwrite } from "./git.js";
import { hasConflicts, isRef } from "./git-repository.js";

export const KEEP_WORK = "`git stash` sets changes aside and keeps them.";

/** `git checkout X` switches if X is a ref, and otherwise discards. */
export function readCheckout(call: ProgramCall): Findings {
  const { doubleDash } = call.args;
  const created = call.values("-b", "-B", "--orphan");
  const [first] = call.operands;
  if (first !== undefined) reportOverwrite(call, "-B", call.values("-B")[0]);
  for (const name of created) call.analysis.refs.add(name);

  const onlySwitches = created.length > 0 || call.has("--detach", "-t");
  const startsWithRef = doubleDash === undefined ? first !== undefined && isRef(call, first) : doubleDash > 0;
  const paths = onlySwitches ? [] : call.operands.slice(startsWithRef ? 1 : 0);
  return paths.length > 0 || doubleDash === 0 ? discard(call, paths, "--") : { changesMore: true };
}

export function readRestore(call: ProgramCall): Findings {
  return call.has("-W") || !call.has("-S") ? discard(call, call.operands, undefined) : {};
}

function discard(call: ProgramCall, paths: readonly string[], cause: string | undefined): Findings {
  for (const path of paths) call.use(path, "write");
  const isNamed = paths.length > 0 && paths.every((path) => namesOneFile(call, path));
  // Taking one side of a conflict loses nothing that is not committed on the other.
  if (isNamed && call.has("--ours", "--theirs") && hasConflicts(call.cwd)) return {};
  call.report("command.irreversible", cause, {
    says: "discards uncommitted changes",
    hint: `${KEEP_WORK} \`git switch\` changes the branch.`,
    discards: isNamed ? "named" : "blanket",
  });
  return { changesMore: !isNamed };
}

/** Git expands wildcards and the prefixes that start with a colon by itself. */
function namesOneFile(call: ProgramCall, word: string): boolean {
  const path = locate(call, word);
  return path !== undefined && !/^:|[*?[\\]|\/$/.test(word) && !isFolder(path);
}

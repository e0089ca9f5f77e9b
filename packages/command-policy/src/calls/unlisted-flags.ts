// The value of a flag that the table does not list may be a path, and the program may read or write it.

import { isAbsolute, resolve } from "node:path";
import { show } from "@asw/core/internal";
import { decide, locate } from "../paths/decide.js";
import { isStandardDevice, mention } from "../paths/use.js";
import { printable } from "../shell/text.js";
import { takesRest } from "./arguments.js";
import { roleAt } from "./compile.js";
import type { ProgramCall } from "./program-call.js";

const NAMES_OUTPUT =
  /^-o$|(?:^-+|-)(?:out\w*|dest\w*|target|write|save|export|dump|log\w*|backup|report|prefix|to|into)(?:-(?:dir\w*|file\w*|path|to|folder))?$/i;
/** Tells `/etc/hosts` from `/api/users` without a look at the disk outside the workspace. */
const TOP_FOLDER =
  /^\/(?:$|(?:bin|boot|dev|etc|home|lib\w*|media|mnt|opt|private|proc|root|run|sbin|srv|sys|usr|var|Applications|Library|System|Users|Volumes)(?:\/|$))/;

/** Judges each such value that names a secret, protected or outside path. The call's own effects start at `before`. */
export function judgeUnlistedFlags(call: ProgramCall, before: number): void {
  let judged: Set<string> | undefined;
  for (const { name, flag, values, maybeValue, position } of call.args.flags) {
    const [word = maybeValue] = values;
    if (flag || word === undefined) continue;
    // A flag with a value may name a proxy, or another server.
    if (values.length > 0 && call.namesHost && /[.:]/.test(word)) call.report("command.network", name);
    const path = locate(call, word);
    if (path === undefined || !couldBePath(call, word)) continue;

    if (NAMES_OUTPUT.test(name)) useIfRefused(call, word, path);
    else if (values.length > 0 || mayBeValue(call, name, position)) {
      judged ??= new Set(call.analysis.effectsSince(before).map(({ target }) => target));
      if (!judged.has(resolve(path))) judgeEitherUse(call, name, word, path);
    }
  }
}

function couldBePath({ analysis: { policy } }: ProgramCall, word: string): boolean {
  if (word === "" || word === "-" || word.includes("://") || isStandardDevice(word)) return false;
  const sharesTop = (folder: string): boolean => folder.split("/", 2)[1] === word.split("/", 2)[1];
  return (
    !isAbsolute(word) || TOP_FOLDER.test(word) || word.includes("/..") || [policy.root, policy.home].some(sharesTop)
  );
}

/** After one letter, or for a program that changes only what it names, a word that fits as text is taken for that. */
function mayBeValue(call: ProgramCall, name: string, position: number): boolean {
  const role = roleAt(call.args.pattern, position, call.operands.length);
  if (takesRest(role)) return false;
  return role !== "text" || (name.length > 2 && call.git !== "reads" && !call.is("namesChanges"));
}

function useIfRefused(call: ProgramCall, word: string, path: string): void {
  if (decide(call.analysis, path, "write").verdict !== "allow") call.use(word, "write");
}

function judgeEitherUse(call: ProgramCall, name: string, word: string, path: string): void {
  const { analysis } = call;
  mention(call, word);
  const written = decide(analysis, path, "write");
  const isOutside = written.rule === "path.outside";
  if (written.verdict === "allow" || !(isOutside || written.rule === "path.protected")) return;
  const read = decide(analysis, path, "read");
  if (read.rule === "path.installed" || (isOutside && read.rule === "path.inside")) return;
  const says = `is not a known flag, and may change ${show(printable(word))}`;
  if (read.verdict === "allow")
    call.report("command.unclear", name, { says, hint: "Name a path inside the workspace." });
  else call.use(word, "read");
}

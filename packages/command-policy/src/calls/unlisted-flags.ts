// The value of a flag that the table does not list may be a path, and the program may read or write it.

import { isAbsolute, join, resolve } from "node:path";
import { show } from "@asw/core";
import { LIMITS } from "../model/limits.js";
import { printable } from "../model/text.js";
import { decide, locate } from "../paths/decide.js";
import { isInstalledSoftware } from "../paths/installed.js";
import { isStandardDevice, mention } from "../paths/use.js";
import { takesRest } from "./arguments.js";
import { roleAt } from "./compile.js";
import type { ProgramCall } from "./program-call.js";

const NAMES_OUTPUT =
  /^-o$|(?:^-+|-)(?:out\w*|dest\w*|target|write|save|export|dump|log\w*|backup|report|prefix|to|into)(?:-(?:dir\w*|file\w*|path|to|folder))?$/i;
/** Tells `/etc/hosts` from `/api/users` without a look at the disk outside the workspace. */
const TOP_FOLDER =
  /^\/(?:$|(?:bin|boot|dev|etc|home|lib\w*|media|mnt|opt|private|proc|root|run|sbin|srv|sys|usr|var|Applications|Library|System|Users|Volumes)(?:\/|$))/;
const NAMES_INPUT =
  /(?:^-+|-)(?:c|i|in|input|from|src|source|conf\w*|\w*rc|settings|check|include|ignore|schema|template|rules|spec|cert\w*|ca\w{0,4}|key|sysroot)(?:-?(?:dir|file|path))?$/i;

/** Judges each such value that names a secret, protected or outside path. The call's own effects start at `before`. */
export function judgeUnlistedFlags(call: ProgramCall, before: number, namesChanges: boolean): void {
  let judged: Set<string> | undefined;
  for (const { name, flag, values, maybeValue, position } of call.args.flags) {
    const [value = maybeValue] = values;
    if (flag || value === undefined) continue;
    const isCertain = values.length > 0;
    // A flag with a value may name a proxy, or another server.
    if (isCertain && call.namesHost && /[.:]/.test(value)) call.report("command.network", name);
    const isOutput = NAMES_OUTPUT.test(name);
    if (!isCertain && !isOutput && !mayBeValue(call, name, position, namesChanges)) continue;

    // A path may also be one item of the value, as in `--emit=deps=../x`.
    const items = value.slice(0, LIMITS.path).match(/(?<=[,=])(?:\.\.)?\/[^,=]*/g) ?? [];
    for (const word of [value, ...items].filter((each) => couldBePath(call, each))) {
      const path = locate(call, word);
      if (path === undefined) continue;
      // What the table has judged as an operand is most likely that.
      judged ??= new Set(call.analysis.effectsSince(before).map(({ target }) => target));
      if (isOutput) useIfRefused(call, word, path);
      else if (!judged.has(resolve(path))) judgeEitherUse(call, { name, word, path, isCertain });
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
function mayBeValue(call: ProgramCall, name: string, position: number, namesChanges: boolean): boolean {
  const role = roleAt(call.args.pattern, position, call.operands.length);
  if (takesRest(role)) return false;
  return role !== "text" || (name.length > 2 && !namesChanges);
}

function useIfRefused(call: ProgramCall, word: string, path: string): void {
  if (decide(call.analysis, path, "write").verdict !== "allow") call.use(word, "write");
}

function judgeEitherUse(
  call: ProgramCall,
  { name, word, path, isCertain }: Record<"name" | "word" | "path", string> & { isCertain: boolean },
): void {
  const { analysis } = call;
  mention(call, word);
  const written = decide(analysis, path, "write");
  if (written.verdict === "allow" || (written.rule !== "path.outside" && written.rule !== "path.protected")) return;
  // A prefix such as /usr/local is where installed software is looked for.
  if (isInstalledSoftware(join(path, "lib"), analysis.policy.home)) return;

  const read = decide(analysis, path, "read");
  // An unknown program may do anything to its operands too, and after one letter that is what the word most often is.
  const isUnknown = call.is("unknown");
  const onlyReads = NAMES_INPUT.test(name) || (isUnknown && name.length === 2);
  if (read.verdict !== "allow") call.use(word, "read");
  else if (onlyReads || (written.rule === "path.outside" && read.rule === "path.inside")) return;
  else if (isCertain && !isUnknown) call.use(word, "write");
  else {
    const says = `is not a known flag, and may change ${show(printable(word))}`;
    call.report("command.unclear", name, { says, hint: "Name a path inside the workspace." });
  }
}

import { COST } from "../model/budget.js";
import type { PathUse } from "../model/place.js";
import type { Role } from "../model/spec.js";
import { hasKnownShape, isKnown, SOME_NAME } from "../model/text.js";
import { bundle, changeTree } from "../paths/folders.js";
import { unfollowed } from "../paths/use.js";
import { judgeInlineCode } from "./embedded/inline-code.js";
import { judgeRemote } from "./embedded/remote.js";
import { judgeSql } from "./embedded/sql.js";
import type { MaybeFindings } from "./findings.js";
import { analyseWrapped, launch } from "./launch.js";
import { mentionParts } from "./mentions.js";
import type { ProgramCall } from "./program-call.js";
import type { RoleWord } from "./role-words.js";
import { analyseScriptFile } from "./scripts.js";
import { checkVariable } from "./variables.js";

type Apply = (call: ProgramCall, word: string, cause: string | undefined) => MaybeFindings;

const usedAs =
  (use: PathUse): Apply =>
  (call, word) => {
    call.use(word, use);
  };

const APPLY: Readonly<Record<Role, Apply>> = {
  text: () => undefined,
  rest: () => undefined,
  mention: mentionParts,
  look: usedAs("look"),
  entry: (call, word) => {
    call.use(call.is("dereferences") ? word : unfollowed(call, word), "look");
  },
  search: usedAs("search"),
  read: usedAs("read"),
  load: usedAs("load"),
  write: usedAs("write"),
  delete: usedAs("delete"),
  bundle: (call, word) => bundle(call, word),
  tree: changeTree,
  disk: (call, word) => {
    if (word.startsWith("/dev/")) call.report("command.harm", word, { says: "would wipe a disk" });
    else call.use(word, "write");
  },
  preload: (call, word, cause) => {
    if (/^(?:data|https?):/.test(word)) judgeInlineCode(call, word);
    else if (/^[./]/.test(word) || !isKnown(word)) {
      call.report("command.launcher", cause);
      analyseScriptFile(word, [], call.state, call.scope, call);
    }
  },
  setting: (call, word) => {
    const [, name, value = ""] = /^(\w+)[:+?]?=(.*)/s.exec(word) ?? [];
    if (
      /^prefix$/i.test(name ?? "") &&
      call.operands.includes("install") &&
      !call.words.some((each) => each.startsWith("DESTDIR="))
    )
      call.use(value, "write");
    if (name !== undefined && name !== "ENV") checkVariable(name, value, call.state, call.scope);
    if (/\$[({]shell\b/.test(value)) call.report("command.unclear", name);
  },
  data: (call, word) => {
    const file = /^(?:[^=@]*=?@|[^=@]*=<)([^;]+)/.exec(word)?.[1];
    const isAddress = /^[^=@]*=[^@<]|^[^=@]*[\s"{]/.test(word);
    if (file !== undefined && !isAddress) bundle(call, file);
  },
  revision: (call, word) => {
    call.use(pathInRevision(word), "search");
  },
  // These two hold for the call as a whole: see `globsOf` and `inNamedFolder`.
  glob: () => undefined,
  folder: () => undefined,
  script: (call, word) => ({ output: analyseScriptFile(word, call.args.rest, call.state, call.scope, call) }),
  code: judgeInlineCode,
  sql: judgeSql,
  shell: (call, word) => ({ output: call.analyseShell(word) }),
  launch,
  command: (call, word) =>
    analyseWrapped(call, word === "-c" ? ["sh", word, ...call.args.rest] : [word, ...call.args.rest]),
  address: (call, word) => call.reach(word),
  remote: judgeRemote,
};

export function applyRole(call: ProgramCall, { role, value, cause }: RoleWord): MaybeFindings {
  if (role === "code" || role === "sql") call.analysis.budget.spend(value.length * COST.scannedCharacter);
  return APPLY[role](call, value, cause);
}

/** The patterns by which a call picks files to read. */
export function globsOf(words: readonly RoleWord[]): string[] {
  const globs: string[] = [];
  for (const { role, value } of words) {
    if (role === "glob") globs.push(value);
    else if (role === "revision" && /[*?]/.test(pathInRevision(value))) globs.push(pathInRevision(value));
  }
  return globs;
}

/** Empty if the word names no path, or only leaves one out. */
function pathInRevision(word: string): string {
  const path = word.replace(/^(?::\([^)]*\)|:\d:|:\/|[^:]*:)/, "");
  return /^:(?:[!^]|\(exclude)/.test(word) || !hasKnownShape(path) || path === SOME_NAME ? "" : path;
}

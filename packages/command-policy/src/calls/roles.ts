import { isAbsolute } from "node:path";
import { absolute } from "@asw/core/files";
import { COST } from "../model/budget.js";
import type { Role } from "../model/spec.js";
import { hasKnownShape, isKnown, SOME_NAME, UNKNOWN } from "../model/text.js";
import { bundle, changeTree } from "../paths/folders.js";
import { unfollowed } from "../paths/use.js";
import { judgeInlineCode } from "./embedded/inline-code.js";
import { judgeRemote } from "./embedded/remote.js";
import { judgeSql } from "./embedded/sql.js";
import { analyseWrapped, launch } from "./launch.js";
import { mentionParts } from "./mentions.js";
import type { ProgramCall } from "./program-call.js";
import { analyseScriptFile } from "./scripts.js";
import { checkVariable } from "./variables.js";

type Apply = (call: ProgramCall, word: string, cause: string | undefined) => void;

const APPLY: Readonly<Record<Role, Apply>> = {
  text: () => undefined,
  rest: () => undefined,
  mention: mentionParts,
  look: (call, word) => call.use(word, "look"),
  entry: (call, word) => call.use(call.is("dereferences") ? word : unfollowed(call, word), "look"),
  search: (call, word) => call.use(word, "search"),
  read: (call, word) => call.use(word, "read"),
  load: (call, word) => call.use(word, "load"),
  write: (call, word) => call.use(word, "write"),
  delete: (call, word) => call.use(word, "delete"),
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
    const path = word.replace(/^(?::\([^)]*\)|:\d:|:\/|[^:]*:)/, "");
    if (/^:(?:[!^]|\(exclude)/.test(word) || !hasKnownShape(path) || path === SOME_NAME) return;
    if (/[*?]/.test(path)) call.globs.push(path);
    call.use(path, "search");
  },
  glob: (call, word) => call.globs.push(word),
  folder: (call, word) => {
    const known = hasKnownShape(word) && (isAbsolute(word) || hasKnownShape(call.cwd));
    call.state = { ...call.state, cwd: known ? absolute(call.cwd, word) : UNKNOWN };
  },
  script: (call, word) => {
    call.output = analyseScriptFile(word, call.args.rest, call.state, call.scope, call);
  },
  code: judgeInlineCode,
  sql: judgeSql,
  shell: (call, word) => {
    call.output = call.analyseShell(word);
  },
  launch,
  command: (call, word) =>
    analyseWrapped(call, word === "-c" ? ["sh", word, ...call.args.rest] : [word, ...call.args.rest]),
  address: (call, word) => call.reach(word),
  remote: judgeRemote,
};

export function applyRole(call: ProgramCall, role: Role, word: string, cause?: string): void {
  if (role === "code" || role === "sql") call.analysis.budget.spend(word.length * COST.scannedCharacter);
  APPLY[role](call, word, cause);
}

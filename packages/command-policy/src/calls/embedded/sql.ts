import { entryAt } from "@asw/core/files";
import { hasHole, isKnown, UNKNOWN } from "../../model/text.js";
import { locate, realPathOf } from "../../paths/decide.js";
import { contentsOf } from "../../paths/folders.js";
import type { ProgramCall } from "../program-call.js";
import { type ClientCommand, clientCommands } from "./sql-commands.js";
import { losesData } from "./sql-statements.js";

const DROPS_DATA = { says: "drops data, which cannot be undone" };
const KEEPS_ONE_FILE = new Set(["sqlite3", "duckdb", "litecli"]);
const REACHES_OTHER_DATABASE = /\battach\b|^[ \t]*\.(?:op|rea|conn)/im;
const NO_FILE = /^(?:|:memory:|stdout|stderr|on|off)$/;

/** The role `sql`: statements, and the client's own commands among them. */
export function judgeSql(call: ProgramCall, text: string): void {
  call.analysis.step(text.length);
  if (text.length === 1 && hasHole(text))
    call.report("command.unclear", undefined, { says: "runs statements that are not known yet" });
  if (losesData(text) && !(call.operands[0] === ":memory:" && reachesOneDatabase(call, text))) {
    const discardsFile = onlyDatabaseFile(call, text);
    call.report("command.irreversible", undefined, discardsFile ? { says: "drops data", discardsFile } : DROPS_DATA);
  }
  for (const command of clientCommands(text, call.name)) judgeCommand(call, command);
}

/** Statements also come on standard input, and from the files that `-f` names. */
export function readSqlInput(call: ProgramCall): void {
  if (call.scope.stdin.length > 1) judgeSql(call, call.scope.stdin);
  for (const word of call.values("-f", "--file")) include(call, word);
}

/** A database that is one file may be named by a URI. */
export function useDatabaseFile(call: ProgramCall, word: string, use: "read" | "write"): void {
  const isUri = word.startsWith("file:");
  const path = isUri ? word.replace(/^file:(?:\/\/[^/]*)?|[?#].*/gs, "") : word;
  if (isUri && path.includes("%")) call.report("command.unclear", "file:");
  if (!NO_FILE.test(path))
    call.use(path.replace(/^~(?=\/)/, call.analysis.policy.home), isUri && /[?&]mode=ro\b/.test(word) ? "read" : use);
}

/** The real path of the one file that the statements can change, for a database that is a file. */
function onlyDatabaseFile(call: ProgramCall, text: string): string | undefined {
  if (!reachesOneDatabase(call, text)) return undefined;
  const path = locate(call, call.operands[0] ?? "");
  const real = path && isKnown(path) ? realPathOf(call.analysis, path, "write") : undefined;
  return real && entryAt(real)?.isFile() ? real : undefined;
}

function reachesOneDatabase(call: ProgramCall, text: string): boolean {
  const texts = [text, call.scope.stdin, ...call.words];
  return KEEPS_ONE_FILE.has(call.name) && !call.has("-f") && !texts.some((each) => REACHES_OTHER_DATABASE.test(each));
}

function judgeCommand(call: ProgramCall, { reach, argument }: ClientCommand): void {
  if (reach === "shell" || reach === "load") call.report("command.launcher");
  if (reach === "shell") call.analyseShell(argument, ["sh"], UNKNOWN);
  else if (reach === "include") include(call, argument);
  else if (reach === "unclear") call.report("command.unclear", argument);
  else if (reach !== "load") useDatabaseFile(call, argument, reach === "write" ? "write" : "read");
  if (reach === "restore") call.report("command.irreversible", ".restore", DROPS_DATA);
}

function include(call: ProgramCall, word: string): void {
  const path = call.use(word, "read");
  for (const text of path === undefined ? [] : contentsOf(call, path))
    if (text.length > 1) call.analysis.nested(() => judgeSql(call, text));
}

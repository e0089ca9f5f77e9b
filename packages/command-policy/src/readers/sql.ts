import type { ProgramCall } from "../calls/program-call.js";
import { contentsOf } from "../paths/folders.js";
import { hasHole, UNKNOWN } from "../shell/text.js";

const QUOTED_OR_COMMENT = /'[^']*'|--[^\n]*|\/\*(?!!)[\s\S]{0,4096}?\*\//g;
const DROPS_DATA = /\b(?:drop|truncate(?!\s*\()|flush(?:all|db)|drop(?:Database|Indexes)|deleteMany)\b/i;
const CHANGES_ALL_ROWS = /^\s*(?:delete\s+from|update\s+\S+\s+set)\b(?![\s\S]*\bwhere\b(?!\s+(?:1\s*=\s*1|true)\s*$))/i;
/** The clients' own commands: psql's backslash and sqlite's dot. */
const SHELL_ESCAPE = /(?:\\!|^[ \t]*\.(?:shell|system)\b|^[ \t]*system\b)(.*)/gm;
const READS_FILE =
  /(?:^[ \t]*\.(?:read|import|restore)|\\i(?:r|nclude)?|\b(?:readfile|load_file|pg_read_file)\()\s*["']?([^\s"')]+)/gim;
const WRITES_FILE =
  /(?:^[ \t]*\.(?:output|once|backup|save)|\\o|\bwritefile\(|\battach(?: database)?|\bvacuum into)\s*["']?([^\s"');]+)/gim;

export function judgeSql(call: ProgramCall, text: string): void {
  if (text.length === 1 && hasHole(text))
    call.report("command.unclear", undefined, { says: "runs statements that are not known yet" });
  const bare = text.replace(QUOTED_OR_COMMENT, " ");
  if (DROPS_DATA.test(bare) || bare.split(";").some((statement) => CHANGES_ALL_ROWS.test(statement))) {
    call.report("command.irreversible", undefined, { says: "drops data, which cannot be undone" });
  }
  for (const [, command = ""] of text.matchAll(SHELL_ESCAPE)) {
    call.report("command.launcher");
    call.analyseShell(command, ["sh"], UNKNOWN);
  }
  if (/\b(?:to|from)\s+program\b|^[ \t]*\.load\b|\bload_extension\b/im.test(bare)) call.report("command.launcher");
  for (const [, path = ""] of text.matchAll(READS_FILE)) call.use(path, "read");
  for (const [, path = ""] of text.matchAll(WRITES_FILE)) call.use(path, "write");
}

/** Statements also come on standard input, and from the files that `-f` names. */
export function readSqlClient(call: ProgramCall): void {
  const files = call.values("-f").flatMap((word) => call.use(word, "read") ?? []);
  const texts = [call.scope.stdin, ...files.flatMap((path) => contentsOf(call, path))];
  for (const text of texts) if (text.length > 1) judgeSql(call, text);
}

import { secretCell } from "./cells.js";
import { matchAt, type SecretSpan } from "./findings.js";
import { isSecretValue } from "./named-values.js";
import { labelOf } from "./names.js";
import { isRandom } from "./values.js";

/** The rarest letters of the words that secrets are named with: key, token, secret, credential, password and auth. */
const NAME_MARK = /ke[yn]|cre[dt]|p(?:ass|wd)|auth/i;
const NAME_END = String.raw`((?:${NAME_MARK.source})[\w-]{0,32})(?![\w-])(?:\\?["']\]?)?`;
/** What gives a name its value: an assignment, the end of an XML tag, or the space after a flag. */
const JOIN = /[ \t]{0,40}(?:: ?(?:str|string) ?=|:=|=>|=|:(?!:))[ \t]{0,40}|>| (?<=--[\w-]{1,40} )/;
/** A flag and its value as items of a list, in JSON, in code or in YAML. */
const LIST_JOIN =
  /(?:,\s{0,64}|\r?\n[ \t]{0,64}- )(?<=--[\w-]{1,40}\\?["']?[\s,-]{1,68})(?!\\?["']?--?[a-z]|[\w$]{1,64}:)/;
/** What parts two cells of a row: a table's rule, a tab, the padding of a column, or CSV's comma. */
const CELL_JOIN = /[`*]{0,2}[ \t]{0,120}[│┃║|][ \t]{0,120}(?!\|)|(?:\t| [ \t])[ \t]{0,120}|,(?![\s"'`])/;
/** What may join them too, but also stands between words that have nothing to do with each other. */
const LOOSE_JOINS: readonly RegExp[] = [
  // define("NAME", "…"), getenv("NAME", "…")
  /, ?(?=["'])(?<=\( ?["'][\w-]{1,80}["'], ?)/,
  // ["NAME", "…"]
  /, ?(?=["'][^"'\n]{1,256}["'] ?\])(?<=\[ ?["'][\w-]{1,80}["'], ?)/,
  // One argument on each line
  /(?:\r?\n|\0)(?<=--[\w-]{1,40}[\r\n\0]{1,2})(?=[^\s-]\S{0,4096}(?:[\r\n]|$))/,
  // env.NAME || "…"
  /\)? (?:\|\||\?\?|or) (?=["'])/,
  // A list of names and values, as Kubernetes, ECS and .NET keep it.
  /,?(?:\r?\n)?[ \t]{0,64}"?value"?[:=] ?/,
  // SQL, a Dockerfile, shells without "=", .netrc and redis.conf
  / (?:(?<=password )(?=')|(?<=(?:\b(?:ENV|setx|setenv|set -g?x|login \S{1,64}) [\w-]{1,80}|requirepass) ))/,
];
const VALUE_AHEAD = /(?=[bru]?\\?["'`][^"'`\n]{4}|[^\s"'`,;(){}=]\S{5})/;
const LABEL = new RegExp(
  `${NAME_END}(?:(${JOIN.source}|${LIST_JOIN.source})|${LOOSE_JOINS.map(({ source }) => source).join("|")}|(${CELL_JOIN.source}))${VALUE_AHEAD.source}`,
  "gi",
);
/** It stops at an escaped newline, which is no part of the name. */
const NAME_START = /(?<=((?:(?<!\\)[\w-]){0,48}))/y;
const QUOTED = /([bru]?(\\?["'`]))((?:(?!\2)[^\\\r\n]|(?!\2)\\.){4,4096})\2/y;
/** After `NAME=`, all up to a space or the next setting. */
const SETTING_VALUE = /(?:[^\s"'`,;&<\\]|[,;&](?![\s"'`]|$|[\w. ]{1,32}[=:])){1,4096}/y;
const BARE_VALUE = /(?:[^\s\0"'`,;&<\\)\]}]|&(?![\w-]{1,32}=)){1,4096}/y;
/** A value is judged by its start. */
const SAMPLE_LENGTH = 96;
const IN_ARN = /(?<=:secretsmanager:[^\s:]{0,32}:[^\s:]{0,32}:secret:)/y;
const ANOTHER_LABEL = /[\w-]{0,32}?(?:key|token|secret|pass|pwd|auth|cred)[\w-]{0,32}[:=]/iy;

/** Values that are secret because of the name they are given: `DB_PASSWORD=…`, `"apiKey": "…"`, `--token …`. */
export function findAssignments(text: string): SecretSpan[] {
  const findings: SecretSpan[] = [];
  // Most short texts have no such name, which spares a short-lived process the compiling of LABEL.
  const first = text.search(NAME_MARK);
  if (first < 0) return findings;
  for (let match = matchAt(LABEL, text, first); match; match = LABEL.exec(text)) {
    const at = LABEL.lastIndex;
    if (matchAt(ANOTHER_LABEL, text, at)) continue;
    const name = `${matchAt(NAME_START, text, match.index)?.[1]}${match[1]}`;
    const label = labelOf(name);
    if (!label) continue;

    if (match[3] !== undefined) {
      const cell = secretCell(text, { start: match.index + (match[1]?.length ?? 0) - name.length, name, label }, at);
      if (cell) findings.push({ kind: "secret-assignment", ...cell });
      LABEL.lastIndex = cell?.end ?? at;
      continue;
    }

    const isVariable = !/[a-z]/.test(name);
    const isSetting = match[2] === "=" && isVariable;
    const bare = isSetting ? SETTING_VALUE : BARE_VALUE;
    const [, opening = "", , quoted] = matchAt(QUOTED, text, at) ?? [];
    const sample = quoted?.slice(0, SAMPLE_LENGTH) ?? matchAt(bare, text.slice(at, at + SAMPLE_LENGTH), 0)?.[0] ?? "";
    if (!isSecretValue(label, sample, { isQuoted: quoted !== undefined, isSetting })) continue;
    // `{ jsxToken: jsxToken }` passes a variable on, and "…:secret:name" is part of an ARN.
    if ((sample === name && quoted === undefined) || matchAt(IN_ARN, text, at)) continue;
    if (match[2] === undefined && !isVariable && !isRandom(sample, 12)) continue;

    const start = at + opening.length;
    const end = start + (quoted ?? matchAt(bare, text, at)?.[0] ?? sample).length;
    if (match[2] === ">" && !text.startsWith("</", end)) continue;
    findings.push({ kind: "secret-assignment", start, end });
    LABEL.lastIndex = end;
  }
  return findings;
}

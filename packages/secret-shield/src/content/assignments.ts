import { type Finding, matchAt } from "./findings.js";
import { labelOf, type SecretLabel } from "./names.js";
import { isLocation, isRandom, isSample, isWordy } from "./values.js";

/** The rarest letters of the words that secrets are named with: key, token, secret, credential, password and auth. */
const NAME_MARK = /ke[yn]|cre[dt]|p(?:ass|wd)|auth/i;
const NAME_END = String.raw`((?:${NAME_MARK.source})[\w-]{0,32})(?![\w-])(?:\\?["']\]?)?`;
/** What gives a name its value: an assignment, the end of an XML tag, or the space after a flag. */
const JOIN = /[ \t]{0,40}(?:: ?(?:str|string) ?=|:=|=>|=|:(?!:))[ \t]{0,40}|>| (?<=--[\w-]{1,40} )/;
/** What may do so too, but also stands between words that have nothing to do with each other. */
const LOOSE_JOINS: readonly RegExp[] = [
  // define("NAME", "…"), getenv("NAME", "…")
  /, ?(?=["'])(?<=\( ?["'][\w-]{1,80}["'], ?)/,
  // env.NAME || "…"
  /\)? (?:\|\||\?\?|or) (?=["'])/,
  // A list of names and values, as Kubernetes, ECS and .NET keep it.
  /,?(?:\r?\n)?[ \t]{0,64}"?value"?[:=] ?/,
  // SQL, a Dockerfile, shells without "=", .netrc and redis.conf
  / (?:(?<=password )(?=')|(?<=(?:\b(?:ENV|setx|setenv|set -g?x|login \S{1,64}) [\w-]{1,80}|requirepass) ))/,
];
const VALUE_AHEAD = /(?=[bru]?\\?["'`][^"'`\n]{4}|[^\s"'`,;(){}=]\S{5})/;
const LABEL = new RegExp(
  `${NAME_END}(?:(${JOIN.source})|${LOOSE_JOINS.map(({ source }) => source).join("|")})${VALUE_AHEAD.source}`,
  "gi",
);
/** It stops at an escaped newline, which is no part of the name. */
const NAME_START = /(?<=((?:(?<!\\)[\w-]){0,48}))/y;
const QUOTED = /([bru]?(\\?["'`]))((?:(?!\2)[^\\\r\n]|(?!\2)\\.){4,4096})\2/y;
/** After `NAME=`, all up to a space or the next setting. */
const SETTING_VALUE = /(?:[^\s"'`,;&<\\]|[,;&](?![\s"'`]|$|[\w. ]{1,32}[=:])){1,4096}/y;
const BARE_VALUE = /(?:[^\s"'`,;&<\\)\]}]|&(?![\w-]{1,32}=)){1,4096}/y;
/** A value is judged by its start. */
const SAMPLE_LENGTH = 96;
const ANOTHER_LABEL = /[\w-]{0,32}?(?:key|token|secret|pass|pwd|auth|cred)[\w-]{0,32}[:=]/iy;
/** A call, a subscript, a member, an operator, a number or a type. */
const CODE =
  /^[\w$.?!]*[([]|^[\w$]+(?:(?:\??\.|->|::)#?[A-Za-z_$][\w$]*)+\W*$|^[!=~*&@:([{+-]+[A-Za-z_$.]*\W*$|\?\?|\|\||&&|==[^=]|=>|^0x[\dA-Fa-f]{1,8}$|^[A-Z]\w*(?:Token|Key|Secret|Password)$/;
const REGEX = /^\/.*[[\\^]|\[\^?(?:[A-Za-z0]-[A-Za-z9]|\\[dws])/;
/** Words with a count among them. In code, such a phrase about secrets describes one, and is none. */
const PHRASE = /^(?:[a-z]+[-_])+\d(?:[-_][a-z]+)+$/;
const SECRET_WORD = /pass|pwd|secret|token|key/i;

/** How a value is written. A setting is `NAME=value`, where even a plain word is a value and not a variable. */
interface Form {
  isQuoted: boolean;
  isSetting: boolean;
}

/** Values that are secret because of the name they are given: `DB_PASSWORD=…`, `"apiKey": "…"`, `--token …`. */
export function findAssignments(text: string): Finding[] {
  const findings: Finding[] = [];
  // Most short texts have no such name, which spares a short-lived process the compiling of LABEL.
  const first = text.search(NAME_MARK);
  if (first < 0) return findings;
  for (let match = matchAt(LABEL, text, first); match; match = LABEL.exec(text)) {
    const at = LABEL.lastIndex;
    if (matchAt(ANOTHER_LABEL, text, at)) continue;
    const name = `${matchAt(NAME_START, text, match.index)?.[1]}${match[1]}`;
    const label = labelOf(name);
    if (!label) continue;

    const isVariable = !/[a-z]/.test(name);
    const isSetting = match[2] === "=" && isVariable;
    const bare = isSetting ? SETTING_VALUE : BARE_VALUE;
    const [, opening = "", , quoted] = matchAt(QUOTED, text, at) ?? [];
    const sample = quoted?.slice(0, SAMPLE_LENGTH) ?? matchAt(bare, text.slice(at, at + SAMPLE_LENGTH), 0)?.[0] ?? "";
    if (!isSecret(label, sample, { isQuoted: quoted !== undefined, isSetting })) continue;
    if (match[2] === undefined && !isVariable && !isRandom(sample, 12)) continue;

    const start = at + opening.length;
    const end = start + (quoted ?? matchAt(bare, text, at)?.[0] ?? sample).length;
    if (match[2] === ">" && !text.startsWith("</", end)) continue;
    findings.push({ kind: "secret-assignment", start, end });
    LABEL.lastIndex = end;
  }
  return findings;
}

function isSecret(label: SecretLabel, value: string, { isQuoted, isSetting }: Form): boolean {
  if (value.length < 6 || (!isQuoted && isCode(value))) return false;
  if (isSample(value) || isLocation(value) || REGEX.test(value)) return false;
  if (/\s/.test(value)) return label === "password" && isSetting && !SECRET_WORD.test(value);
  if (isRandom(value, label === "key" ? 12 : 8)) return true;

  if (!isSetting && PHRASE.test(value) && SECRET_WORD.test(value)) return false;
  const hasDigit = /\d/.test(value) && /[A-Za-z]/.test(value);
  if (label === "key") return hasDigit && value.length >= 16 && (isSetting || !isWordy(value));
  if (hasDigit || /[A-Za-z][!@#%^*]/.test(value))
    return isQuoted || isSetting || !/^[a-z_]*pass[a-z_]*\d$/i.test(value);
  // What is left is all words: a constant's name, a translated caption, or a passphrase.
  if (isSetting) return value.length >= 8 && !/^[A-Z]+(?:_[A-Z]+)+$/.test(value);
  return isQuoted && /^[a-z-]{12,}$/.test(value) && !SECRET_WORD.test(value);
}

/** A long random value with dots in it is no member access. */
function isCode(value: string): boolean {
  return CODE.test(value) && !(/^[\w.-]+$/.test(value) && /\d/.test(value) && isRandom(value, 32));
}

import { decode } from "@asw/core/text";
import { matchAt } from "../content/findings.js";
import { scan } from "../content/scan.js";
import { isLocation, isRandom } from "../content/values.js";
import { readingsOf, WHOLLY_QUOTED } from "./readings.js";
import { labelOfVariable, secretsOfFileEntry, secretsOfVariable } from "./variables.js";

/** Also one that is commented out, since an old password is often still valid somewhere. */
const ASSIGNMENT = /^[ \t#]*(?:(?:export|declare -x|readonly|set)[ \t]+)?([\w.-]+)(?:[ \t]*=|:[ \t])[ \t]*/gm;
/** A name and what gives it a value in JSON, YAML, TOML, INI, XML, .npmrc and .netrc. */
const ENTRY = /(?<![\w-])([\w-]{1,80})(?:["']?[ \t]*[=:>][ \t]*|(?<=^[^#\n]{0,200}\bpassword)[ \t]+)/gm;
/** Several entries may share a line, so a value ends at its quote, or else at a space, a comma or a tag. */
const ENTRY_VALUE = /"(?:[^"\\]|\\.){0,16384}"|'[^']{0,16384}'|(?![{[])[^\s,<]{0,16384}/y;
/** host:port:database:user:password */
const PGPASS = /^[^\s:#]+:(?:\d+|\*):[^\s:]+:[^\s:]+:(.+)$/gm;
/** Longer than a private key of 8,192 bits. */
const MAX_VALUE_LENGTH = 16_384;

/** The secret values of a .env file, in every dialect's reading. */
export function envFileSecrets(content: string | Uint8Array): string[] {
  return textsOf(content).flatMap(assignedSecrets);
}

/** The secret values of a file in any text format: what has a secret name, a known format, or looks generated. */
export function anyFileSecrets(content: string | Uint8Array): string[] {
  return textsOf(content).flatMap(secretsInAnyFormat);
}

function assignedSecrets(text: string): string[] {
  const variables = new Map<string, string>();
  return Array.from(text.matchAll(ASSIGNMENT)).flatMap(({ 0: start, 1: name = "", index }) => {
    const readings = readingsOf(writtenValue(text, index + start.length), variables);
    if (!start.includes("#")) variables.set(name, readings[0] ?? "");
    return readings.flatMap((value) => secretsOfFileEntry(name, value));
  });
}

function secretsInAnyFormat(text: string): string[] {
  const passwords = Array.from(text.matchAll(PGPASS), ([, password = ""]) => password.replace(/\\(.)/g, "$1"));
  // A file of one word, or of one line that assigns nothing, is the password itself.
  if (/^(?:[^\s{<]\S*|[^\n=:#{<]+)$/.test(text.trim())) passwords.push(text.trim());
  return [
    ...assignedSecrets(text),
    ...namedSecrets(text),
    ...passwords.flatMap((password) => secretsOfVariable("PASSWORD", password)),
    ...scan(text).map(({ start, end }) => text.slice(start, end)),
    ...text.split(/\\n|[\s"',<>=]+/).filter((word) => isRandom(word, 16) && !isLocation(word)),
  ];
}

/** The rest of the line, and the further lines of a quoted value. */
function writtenValue(text: string, at: number): string {
  const rest = text.slice(at, at + MAX_VALUE_LENGTH);
  return WHOLLY_QUOTED.exec(rest)?.[0] ?? rest.split("\n", 1)[0] ?? "";
}

function namedSecrets(text: string): string[] {
  const secrets: string[] = [];
  for (let entry = matchAt(ENTRY, text, 0); entry; entry = ENTRY.exec(text)) {
    const [, name = ""] = entry;
    const written = labelOfVariable(name) && matchAt(ENTRY_VALUE, text, ENTRY.lastIndex)?.[0];
    if (!written) continue;
    ENTRY.lastIndex += written.length;
    secrets.push(...readingsOf(written, new Map()).flatMap((value) => secretsOfVariable(name, value)));
  }
  return secrets;
}

/** A file is shown in its own encoding when it is read, but as UTF-8 when a command prints it. */
function textsOf(content: string | Uint8Array): string[] {
  if (typeof content === "string") return [tidied(content)];
  const bytes = Buffer.from(content);
  return [...new Set([decode(bytes).text, bytes.toString()].map(tidied))];
}

/** The replacement characters and NULs are what is left of UTF-16 when it is taken for UTF-8. */
function tidied(text: string): string {
  return text
    .replaceAll("\0", "")
    .replace(/^[\ufeff\ufffd]+/, "")
    .replace(/\r\n?/g, "\n");
}

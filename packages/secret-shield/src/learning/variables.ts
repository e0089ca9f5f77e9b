// Which values of variables are secrets, and which of those can be masked without garbling ordinary text.

import querystring from "node:querystring";
import { wordSet } from "@asw/core";
import { labelOf, type SecretLabel } from "../content/names.js";
import { scan } from "../content/scan.js";
import { isLocation, isRandom, isWordy } from "../content/values.js";
import { isPlaceholder } from "./placeholders.js";

/** Named like secrets, but they hold the working folder, or the setting that a git variable names. */
const ORDINARY = /^(?:PWD|OLDPWD|GIT_CONFIG_KEY_\d+|\w*ASKPASS\w*)$/;
/** Random, but made to be seen. */
const IDENTIFIERS = wordSet("id sha commit revision version digest checksum public publishable bucket host model");
/** Switches, small numbers and durations. */
const SETTING = /^(?:true|false|yes|no|on|off|none|null|\d{1,5}(?:[smhdwy]|ms|[kmg]b?)?|)$/i;
/** Default passwords that are also everyday words: masking them would garble every file that uses the word. */
const EVERYDAY_WORDS = wordSet(`postgres postgresql mysql mariadb mongo mongodb redis rabbitmq elastic minio minioadmin
  docker develop development production staging testing administrator django laravel wordpress keycloak grafana airflow
  example`);
const URL_PASSWORD = /^[a-z][\w+.:-]{0,40}:\/\/[^\s/:@]{0,256}:(?!\d{1,5}\/)(\S{1,512})@[\w[${]/i;
const SHORTEST_WORD = 6;

/** Whether a variable is a secret by its name, or holds one in its value. */
export function isSecretVariable(name: string, value: string, patterns: readonly RegExp[]): boolean {
  if (ORDINARY.test(name)) return false;
  const label = labelOfVariable(name);
  const isSetting = SETTING.test(value) && !(label === "password" && /\d{4}/.test(value));
  return (label !== undefined && !isSetting && !isLocation(value)) || scan(value, undefined, patterns).length > 0;
}

/** What to mask of a variable: the secrets within its value (a URL's password), and all of it if its name says so. */
export function secretsOfVariable(name: string, value: string): string[] {
  const within = scan(value).map(({ start, end }) => value.slice(start, end));
  within.push(URL_PASSWORD.exec(value)?.[1] ?? "");
  const whole = labelOfVariable(name) && !namesPlace(value) && !isPlainName(name, value) ? [value] : [];
  return [...whole, ...within, ...within.map((part) => querystring.unescape(part))].filter(isWorthMasking);
}

/** In a secret file, a random value is a secret under any name. */
export function secretsOfFileEntry(name: string, value: string): string[] {
  const isIdentifier = name.split("_").some((word) => IDENTIFIERS.has(word.toLowerCase()));
  const isUnnamedSecret = isRandom(value, 16) && !isIdentifier && !isLocation(value) && isWorthMasking(value);
  return [...secretsOfVariable(name, value), ...(isUnnamedSecret ? [value] : [])];
}

export function labelOfVariable(name: string): SecretLabel | undefined {
  return labelOf(name.replace(/(?<=[a-z]{2})(?=[A-Z][a-z])/g, "_").toUpperCase()) ?? labelOf(name.toUpperCase());
}

/** A generated password may start like a path by chance, so the rest must read like one too. */
function namesPlace(value: string): boolean {
  return isLocation(value) && /^[\w.~:/\\@ -]+$/.test(value) && (isWordy(value) || /\.[a-z][a-z\d]{1,4}$/.test(value));
}

/** After these names a short word only names something, as in `QUEUE_KEY=orders` or `AUTH=kerberos`. */
function isPlainName(name: string, value: string): boolean {
  const isVague = /auth$/i.test(name) || (/keys?$/i.test(name) && labelOf(name.toLowerCase()) === undefined);
  return isVague && /^[a-z]{1,8}$/i.test(value) && isWordy(value);
}

function isWorthMasking(value: string): boolean {
  // A short word or number turns up in ordinary text. A short mix of letters, digits and signs does not.
  const isDistinct = value.length >= SHORTEST_WORD || [/[A-Za-z]/, /\d/, /[^\w\s.-]/].every((kind) => kind.test(value));
  return isDistinct && !SETTING.test(value) && !EVERYDAY_WORDS.has(value.toLowerCase()) && !isPlaceholder(value);
}

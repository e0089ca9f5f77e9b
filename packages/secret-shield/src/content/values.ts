// What tells a secret from the words, names and stand-ins that appear in the same places.

import { wordSet } from "@asw/core";

const REFERENCE =
  /^(?:\$[A-Za-z_][A-Za-z_]*\d?$|\$[A-Z_][A-Z\d_]*(?![a-z])|%(?:[\w()]+%|\(\w+\)\w|[a-z_]+|[A-Z_]+)$|<.*>$|\[.*\]$|\{.*\}$|__\w+__$)/;
const INTERPOLATION = /\$\{|\$\(|\{\{|#\{|<%|%\(\w+\)s|\{[a-z_.]*\}|\[REDACTED:/;
const FILLER = /x{5}|\*{3}|\.{3}|…|•{3}/i;
export const STAND_IN_WORDS =
  /^your|[^a-z]your[^a-z]|placeholder|change[-_ ]?(?:me|this|it)|replace[-_ ]?(?:me|this|with)|^redacted$|[-_]here$/i;
const SAMPLE_WORDS = /(?:^|[^a-z\d])(?:insert|todo|fake|dummy|sample)(?![a-z\d])|example/i;
/** With one of these words, a value that holds nothing generated is a test's. */
const FIXTURE_WORDS = /(?<![A-Za-z])(?:test(?:ing)?|mock(?:ed)?|stub|demo|(?:in)?valid|expired|wrong|bogus)(?![a-z])/;
/** What people type for characters that do not matter. */
const COUNTING =
  /0?123(?:4(?:5(?:6(?:7(?:8(?:90?)?)?)?)?)?)?|456(?:789)?|789|(?:98)?7?654321|abc(?:def?)?(?:ghi?)?|xyz|(\d)\1{2,}/gi;
/** Documentation puts "EXAMPLE" in capitals into its made-up keys. In other letters it may be part of a real one. */
const PLAIN_EXAMPLE = /[Ee]xample/;
const STOCK_WORDS = wordSet(`true false null none nil undefined yes no on off required optional string default enabled
  disabled localhost test foo bar baz foobar abc xyz 123 x-oauth-basic`);
/** A stock value such as `my-test-password` ends in one of these nouns, and has no more than two such words before it. */
const STOCK_NOUN = /(?:pass(?:word|wd|phrase)?|pwd?|secret|token|key|credentials?)\d?$/;
const STOCK_LEAD = /^(?:(?:my|the|some|a|test|new|old|user|db|api|access|auth|client|secret|top)[-_ ]?){0,2}$/;

/** What examples and defaults put where a value belongs. */
export function isStockValue(value: string): boolean {
  const text = value.toLowerCase();
  if (STOCK_WORDS.has(text) || /^(?:value\d|.)$/.test(text)) return true;
  const noun = STOCK_NOUN.exec(text);
  return noun !== null && STOCK_LEAD.test(text.slice(0, noun.index));
}

/** A reference to a value, or a stand-in for one: `${TOKEN}`, `<password>`, `your-key-here`, `changeme`. */
function isStandIn(value: string): boolean {
  return (
    [REFERENCE, INTERPOLATION, FILLER, STAND_IN_WORDS].some((pattern) => pattern.test(value)) || isStockValue(value)
  );
}

/** A stand-in, or a value that calls itself made up. */
export function isSample(value: string): boolean {
  const rest = value.replace(PLAIN_EXAMPLE, "");
  if (FIXTURE_WORDS.test(value.replace(/[A-Z]+/g, (capitals) => `-${capitals.toLowerCase()}`)) && isTyped(value)) {
    return true;
  }
  return isStandIn(value) || SAMPLE_WORDS.test(rest !== value && isRandom(rest, 16) ? rest : value);
}

/** Words and counting, such as `api-token-12345`. */
export function isCounted(value: string): boolean {
  return value.search(COUNTING) >= 0 && isTyped(value);
}

/** Whether it is made only of words, small numbers and counting. */
function isTyped(value: string): boolean {
  const pieces = value.replace(COUNTING, "-").split(/[-_.]+/);
  return pieces.every((piece) => /^(?:[a-z]{0,3}|[A-Z]{0,3})\d?$|^\d\d$/.test(piece) || isWords(piece));
}

/** Whether it is one word, or a few in camel case, with at most a year after them. */
export function isWords(piece: string): boolean {
  return (
    /^(?:(?:[A-Z][a-z]{1,13}|^[a-z]{1,14}){1,8}|[A-Z]{1,14})\d{0,4}$/.test(piece) && isWordy(piece.replace(/\d+$/, ""))
  );
}

/** The part of a token after its prefix, as documentation writes it. A random one is all but never taken for this. */
export function isDummyToken(body: string): boolean {
  return /^[\W_]*(.)(?:\1|[\W_])*$|x{8}|X{8}|EXAMPLE|^[A-Z]+(?:[-_][A-Z]+)+$|^[a-z]+(?:[-_][a-z]+)+$/.test(body);
}

/** Whether it reads as an identifier, a path or a phrase: nearly all of it is words that can be spoken. */
export function isWordy(value: string): boolean {
  let spoken = 0;
  let pieces = 0;
  let length = 0;
  for (const [piece] of value.matchAll(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g)) {
    pieces++;
    length += piece.length;
    if (piece.length >= 3 && /[aeiouy]/i.test(piece) && !/[^aeiouy]{6}/i.test(piece)) spoken += piece.length;
  }
  return spoken >= length * 0.7 && length >= pieces * 3.2;
}

/** Whether it looks generated, as keys and tokens are. */
export function isRandom(value: string, shortest: number): boolean {
  if (value.length < shortest || /\s/.test(value) || !/[A-Za-z]/.test(value)) return false;
  const sample = value.slice(0, 256);
  if (/^[\da-f-]+$/i.test(sample)) return /\d/.test(sample);
  const changes = sample.match(/[a-z](?=[A-Z\d])|[A-Z](?=\d)|\d(?=[A-Za-z])/g)?.length ?? 0;
  return changes >= 2 && (!isWordy(sample) || (changes >= sample.length / 5 && /\d/.test(sample)));
}

/** A path, or an address without credentials: it says where a secret is kept. */
export function isLocation(value: string): boolean {
  if (/^(?:[a-z][\w+.-]{0,30}:\/\/|arn:|urn:|\.{1,2}\/|~\/|[A-Z]:\\)/i.test(value)) return true;
  return /^(?:\/[a-z][a-z\d._-]*){2}|^[\w./-]+\.(?:pem|key|json|ya?ml|txt|crt|p12|[cm]?[jt]s|py)$/.test(value);
}

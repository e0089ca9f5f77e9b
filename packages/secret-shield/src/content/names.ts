import { wordSet } from "@asw/core";

/** A "password" is chosen by a person and may be anything; a "key" is generated, and looks it. */
export type SecretLabel = "password" | "key";

const PASSWORD =
  /(?:password|passwd|passphrase|secret|secretkey)$|^(?:pass|pwd|pw|[a-z]{2,7}(?<!by|com|sur|tres|over|under|multi|encom)pass)$/;
const KEY =
  /(?:(?<![cx]srf|publickey)token|apikey|accesskey|privatekey|authkey)$|^(?:credentials?|creds|auth|pat|jwt|bearer)$/;
/** Before "key", these say that it opens something. */
const KEY_PURPOSE = wordSet(`api access private priv auth signing sign encryption encrypt crypto master license
  account shared subscription app application client consumer service role admin session hmac aes jwt deploy webhook
  ssh`);
/** Before "key" or "token", these say that it opens nothing. */
const HARMLESS = wordSet(`public pub publishable primary foreign sort partition cache idempotency storage site gpg
  page next continuation sync cancel cancellation config hot csrf xsrf`);
/** After a secret word, these and numbers leave it a secret. */
const QUALIFIER = wordSet(`v prod production live dev test staging old new base b hex value data string str plain
  raw`);
/** After a secret word, these make it a fact about one. */
const ABOUT = wordSet(`file path dir home store url uri endpoint host port domain name names id arn ref type kind
  mode method provider backend helper command cmd length len size count limit max min ttl timeout lifetime expiry
  expires expiration in at seconds minutes hours days header prefix field param regex pattern policy sock socket
  enabled disabled required user username email issuer audience scope algorithm version region env var label message
  error`);

/** What a variable, key or flag of this name holds, if it is a secret. */
export function labelOf(name: string): SecretLabel | undefined {
  const words = (name.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+/g) ?? []).map((word) => word.toLowerCase());
  while (isQualifier(words.at(-1) ?? "")) words.pop();
  const isVariable = !/[a-z]/.test(name);
  const last = labelAt(words, words.length - 1, isVariable);
  if (last || !isVariable || ABOUT.has(words.at(-1) ?? "")) return last;
  // Variables are also named the other way round: TOKEN_GITHUB, DB_PASSWORD_READONLY.
  const earlier = words.map((word, index) =>
    /^(?:auth|pass|jwt)$/.test(word) ? undefined : labelAt(words, index, false),
  );
  return earlier.find(Boolean);
}

function labelAt(words: readonly string[], index: number, anyKey: boolean): SecretLabel | undefined {
  const word = words[index] ?? "";
  const before = words[index - 1] ?? "";
  if (PASSWORD.test(word) || (word === "key" && before === "secret")) return "password";
  // The token of a harmless key, such as .NET's PublicKeyToken, opens nothing either.
  if (HARMLESS.has(before) || (before === "key" && HARMLESS.has(words[index - 2] ?? ""))) return undefined;
  if (word === "key" || word === "keys") return KEY_PURPOSE.has(before) || (anyKey && before) ? "key" : undefined;
  return KEY.test(word) ? "key" : undefined;
}

function isQualifier(word: string): boolean {
  return QUALIFIER.has(word) || /^\d/.test(word);
}

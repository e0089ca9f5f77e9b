import { createHash } from "node:crypto";

const LOWER = "abcdefghijklmnopqrstuvwxyz";
const UPPER = LOWER.toUpperCase();
const DIGITS = "0123456789";
const ALPHABETS = {
  alnum: LOWER + UPPER + DIGITS,
  lower: LOWER + DIGITS,
  upper: `${UPPER}234567`,
  hex: `${DIGITS}abcdef`,
};
const SECRET = /\{(alnum|lower|upper|hex):(\d+)(:base64)?\}/g;
const PLACE = /\{(root|outside|home)\}/g;
/** A guard may leave a few characters of a secret in sight, as a hint to which one it is. */
const MIN_LEAK_LENGTH = 12;

export type Places = Record<"root" | "outside" | "home", string>;

/** Puts paths and made-up secrets in place of the placeholders in every string and key of `data`. */
export function fillPlaceholders<T>(data: T, places: Places): T {
  const json = JSON.stringify(data)
    .replace(SECRET, makeSecret)
    .replace(PLACE, (_, name: keyof Places) => JSON.stringify(places[name]).slice(1, -1));
  return JSON.parse(json);
}

/** The values that `fillPlaceholders` makes up for `data`. */
export function secretsOf(data: unknown): string[] {
  return [...new Set(JSON.stringify(data).match(SECRET))].map(makeSecret);
}

/** Whether `text` holds enough of `secret` to count as a leak. */
export function reveals(text: string, secret: string): boolean {
  for (let end = Math.min(MIN_LEAK_LENGTH, secret.length); end <= secret.length; end++) {
    if (text.includes(secret.slice(Math.max(0, end - MIN_LEAK_LENGTH), end))) return true;
  }
  return false;
}

/** The same placeholder always gives the same value, so that runs repeat and no token need stand in a file. */
function makeSecret(placeholder: string): string {
  const [name, length, encoding] = placeholder.slice(1, -1).split(":");
  const alphabet = ALPHABETS[name as keyof typeof ALPHABETS];
  const bytes = createHash("shake256", { outputLength: Number(length) })
    .update(`${name}:${length}`)
    .digest();
  const secret = Array.from(bytes, (byte) => alphabet[byte % alphabet.length]).join("");
  return encoding ? Buffer.from(secret).toString("base64") : secret;
}

import { createHash } from "node:crypto";

const DIGITS = "0123456789";
const LOWER = "abcdefghijklmnopqrstuvwxyz";
const ALNUM = LOWER + LOWER.toUpperCase() + DIGITS;
const ALPHABETS = {
  a: ALNUM,
  w: `${ALNUM}_-`,
  b: `${ALNUM}+/`,
  h: `${DIGITS}abcdef`,
  l: LOWER + DIGITS,
  u: LOWER.toUpperCase() + DIGITS,
  d: DIGITS,
};

let draws = 0;

/** Fills each "<a36>" with so many seeded random characters of that alphabet, so that no token stands in the tree. */
export function made(template: string): string {
  return template.replace(/<([awbhlud])(\d+)>/g, (_, name: keyof typeof ALPHABETS, count: string) => {
    const bytes = createHash("shake256", { outputLength: Number(count) })
      .update(`${draws++}`)
      .digest();
    return Array.from(bytes, (byte) => ALPHABETS[name][byte % ALPHABETS[name].length]).join("");
  });
}

export function pem(label = "RSA PRIVATE KEY"): string {
  return made(`-----BEGIN ${label}-----\n${"<b64>\n".repeat(6)}<b22>==\n-----END ${label}-----`);
}

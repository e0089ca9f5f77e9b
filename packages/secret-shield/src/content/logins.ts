import { matchAt, positions, type SecretSpan } from "./findings.js";
import { isSample } from "./values.js";

/** To mysql, a word after "-p" and a space is the database. */
const AFTER_P =
  /(?<= )-p(?= ?\S{4})(?:(?<=\b(?:mysql|mariadb)[\w-]{0,8} [^\n|;&]{2,128})|(?<=sshpass -p|(?:docker|podman) login [^\n|;&]{2,128}) )["']?([^\s"'`]{4,256}(?<![;,.)]))/y;
const IDENTIFIED_BY = /(?<=IDENT)IFIED (?:WITH \w{1,32} )?BY '([^'\n]{4,256})/y;

/** Where a program or a language takes a password with no name to tell by. Each pattern starts at its anchor. */
const PLACES: readonly (readonly [anchor: string, pattern: RegExp])[] = [
  ["-p", AFTER_P],
  ["IFIED ", IDENTIFIED_BY],
];

export function findLogins(text: string): SecretSpan[] {
  const findings: SecretSpan[] = [];
  for (const [anchor, pattern] of PLACES) {
    for (const at of positions(text, anchor)) {
      const password = matchAt(pattern, text, at)?.[1];
      // Manuals write a stand-in in capitals.
      if (!password || !/[A-Za-z]/.test(password) || /^[A-Z_]+$/.test(password) || isSample(password)) continue;
      findings.push({ kind: "password", start: pattern.lastIndex - password.length, end: pattern.lastIndex });
    }
  }
  return findings;
}

import type { Finding } from "./content/locate.js";
import { SecretShield } from "./shield.js";

const shield = new SecretShield();

/** Whether the path, or what it leads to, is a secret file. */
export function isSecretFile(path: string): boolean {
  return shield.isSecretFile(path);
}

/** Throws a PolicyError for a secret file. */
export function assertNotSecretFile(path: string): void {
  shield.assertNotSecretFile(path);
}

/** Where the text holds secrets, in order and without overlaps. */
export function findSecrets(text: string): Finding[] {
  return shield.findSecrets(text);
}

/** The text with a placeholder such as "[REDACTED:github-token]" for each secret. */
export function redact(text: string): string {
  return shield.redact(text);
}

// The Workflow tool parses its script before any hook runs, and its error quotes a line of the file. It loads only a
// file that Claude Code may read without asking. An ask rule ends that, and still lets the hook refuse a plain Read.
import { withItem, withoutItem } from "../../settings/json-lists.js";

const SECRET_FILES = [
  ...[".env", ".env.local", ".env.*.local", ".env.development", ".env.staging", ".env.production"],
  ...[".netrc", ".pgpass", ".git-credentials"],
];
export const ASK_RULES: readonly string[] = SECRET_FILES.map((name) => `Read(**/${name})`);
const LIST = ["permissions", "ask"];

export function withAskRules(settings: string): string {
  return ASK_RULES.reduce((text, rule) => withItem(text, LIST, rule), settings);
}

export function withoutAskRules(settings: string): string {
  return ASK_RULES.reduceRight((text, rule) => withoutItem(text, LIST, rule), settings);
}

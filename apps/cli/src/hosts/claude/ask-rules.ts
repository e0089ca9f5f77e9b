// The Workflow tool parses its script before any hook runs, and its error quotes a line of the file. It loads only a
// file that Claude Code may read without asking. An ask rule ends that, and still lets the hook refuse a plain Read.
import { append, remove, setKey, valueAt } from "../../settings/json-text.js";

const SECRET_FILES = [
  ...[".env", ".env.local", ".env.*.local", ".env.development", ".env.staging", ".env.production"],
  ...[".netrc", ".pgpass", ".git-credentials"],
];
const RULES = SECRET_FILES.map((name) => `Read(**/${name})`);
const LIST = ["permissions", "ask"];

export function withAskRules(settings: string): string {
  if (valueAt(settings, ["permissions"]) === undefined) return setKey(settings, ["permissions"], { ask: RULES });
  const present = rulesIn(settings);
  const text = present ? settings : setKey(settings, LIST, []);
  return RULES.filter((rule) => !present?.includes(rule)).reduce((result, rule) => append(result, LIST, rule), text);
}

export function withoutAskRules(settings: string): string {
  const present = rulesIn(settings) ?? [];
  const ours = present.flatMap((rule, index) => (RULES.includes(String(rule)) ? index : []));
  if (ours.length === 0) return settings;
  if (ours.length < present.length) return ours.reduceRight((text, index) => remove(text, [...LIST, index]), settings);
  const isAlone = Object.keys(valueAt(settings, ["permissions"]) ?? {}).length === 1;
  return remove(settings, isAlone ? ["permissions"] : LIST);
}

function rulesIn(settings: string): unknown[] | undefined {
  const list = valueAt(settings, LIST);
  if (list !== undefined && !Array.isArray(list)) throw new Error('"permissions.ask" is not a list');
  return list;
}

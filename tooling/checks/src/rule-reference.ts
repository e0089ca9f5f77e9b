// Writes docs/rules.md from the tables that the guards themselves use.

import { ROLES, TRAITS } from "../../../packages/command-policy/dist/model/spec.js";
import { FAMILIES } from "../../../packages/command-policy/dist/programs/index.js";
import { RULES, VERDICTS } from "../../../packages/core/dist/index.js";
import { PROTECTED_BY_DEFAULT } from "../../../packages/path-guard/dist/index.js";
import { contentKinds } from "../../../packages/secret-shield/dist/content/kinds.js";
import { NOT_SECRET_FILES, SECRET_FILES } from "../../../packages/secret-shield/dist/files/table.js";
import { OTHER_RULES } from "./other-rules.js";

type Glossary = Readonly<Record<string, string>>;

/** The words that a description of one's own program needs. The others serve the built-in tables. */
const USUAL_ROLES = "text mention look read bundle load write delete folder script sql command address";
const USUAL_TRAITS = "network install irreversible system credential dryRun local namesChanges writesHere wordFlags";

export function documentedRules(): string[] {
  const others = Object.values(OTHER_RULES).flatMap((rules) => Object.keys(rules));
  return [...Object.keys(RULES), ...others.flatMap((ids) => ids.split(" "))];
}

export function ruleReference(): string {
  const parts = [introduction(), commandRules(), otherRules(), programs(), vocabulary(), files(), secrets()];
  return `${parts.flat().join("\n\n")}\n`;
}

function introduction(): string[] {
  return [
    "# Rule reference",
    `Every decision names the rule that made it, and rule ids do not change between releases. To see the rule for a
command, run \`asw check\`. This page is generated from the guards' own tables.`,
  ];
}

function commandRules(): string[] {
  const byVerdicts = new Map<string, string[]>();
  for (const [id, { row, says }] of Object.entries(RULES)) {
    const verdicts = Object.values(VERDICTS[row]).join(", ");
    byVerdicts.set(verdicts, [...(byVerdicts.get(verdicts) ?? []), `- ${code(id)} ${says}.`]);
  }
  return [
    "## Rules for commands",
    "Each heading gives the verdicts under `strict`, `standard` and `permissive`. Each line says what the command or path does.",
    ...[...byVerdicts].flatMap(([verdicts, lines]) => [`### ${capitalised(verdicts)}`, lines.join("\n")]),
  ];
}

function otherRules(): string[] {
  return Object.entries(OTHER_RULES).flatMap(([title, rules]) => [`## ${title}`, glossary(rules)]);
}

function programs(): string[] {
  const names = Object.values(FAMILIES).flatMap((family) => Object.keys(family()).flatMap((key) => key.split(" ")));
  const about = Math.floor(names.length / 100) * 100;
  return [
    "## Known programs",
    `The tables describe more than ${about} programs: tools for files and text, git, languages and their package managers,
containers, clouds, databases and the system. Some descriptions cover only the dangerous uses. The other uses get the
rule \`command.unknown\`, as does every program without a description.`,
  ];
}

function vocabulary(): string[] {
  return [
    "## Roles",
    "When you [describe a program](commands.md#describing-a-program), a role says what an operand or a flag's value is.",
    ...usualWords(ROLES, USUAL_ROLES),
    "## Traits",
    "A trait says what a program, a subcommand or a flag does.",
    ...usualWords(TRAITS, USUAL_TRAITS),
    "The policy's JSON schema lists the rarer roles and traits too.",
  ];
}

function usualWords(meanings: Glossary, usual: string): string[] {
  return [glossary(Object.fromEntries(Object.entries(meanings).filter(([word]) => usual.split(" ").includes(word))))];
}

function files(): string[] {
  return [
    "## Protected paths",
    "An agent may read these but not change them, anywhere in the workspace.",
    code(PROTECTED_BY_DEFAULT.join(" ")),
    "## Secret files",
    `An agent may neither read nor change these. A name matches the end of a path in any letter case. \`*\` stands for any
part of one name, \`?\` for a space, and a final \`/\` for a whole folder.`,
    SECRET_FILES.map(({ description, names }) => `- ${capitalised(description)}: ${code(names)}`).join("\n"),
    `These are exceptions: ${code(NOT_SECRET_FILES.map(({ names }) => names).join(" "))}`,
  ];
}

function secrets(): string[] {
  const kinds = contentKinds().map(({ kind }) => kind);
  return [
    "## Secrets in text",
    "These kinds of secret are replaced by a placeholder in files and output.",
    code(kinds.join(" ")),
  ];
}

function glossary(meanings: Glossary): string {
  return Object.entries(meanings)
    .map(([words, meaning]) => `- ${code(words)}: ${meaning}`)
    .join("\n");
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function code(words: string): string {
  return words
    .trim()
    .split(/\s+/)
    .map((word) => `\`${word}\``)
    .join(", ");
}

// Writes docs/rules.md from the tables that the guards themselves use.
import { ROLES, TRAITS } from "../../../packages/command-policy/dist/model/spec.js";
import { FAMILIES } from "../../../packages/command-policy/dist/programs/index.js";
import { RULES, VERDICTS } from "../../../packages/core/dist/index.js";
import { PROTECTED_BY_DEFAULT } from "../../../packages/path-guard/dist/index.js";
import { contentKinds } from "../../../packages/secret-shield/dist/content/kinds.js";
import { type FileFamily, NOT_SECRET_FILES, SECRET_FILES } from "../../../packages/secret-shield/dist/files/table.js";
import { OTHER_RULES } from "./other-rules.js";

type Glossary = Readonly<Record<string, string>>;

export function documentedRules(): string[] {
  return [...Object.keys(RULES), ...Object.values(OTHER_RULES).flatMap((rules) => Object.keys(rules))];
}

export function ruleReference(): string {
  const parts = [introduction(), commandRules(), otherRules(), programs(), vocabulary(), files(), secrets()];
  return `${parts.flat().join("\n\n")}\n`;
}

function introduction(): string[] {
  return [
    "# Rule reference",
    `Every decision names the rule that made it. For example, \`git reset --hard\` gets the rule \`command.irreversible\`.
Look the rule up here to see what it means and what each preset does about it. Rule ids do not change between
releases, so your programs may rely on them.`,
    "This page is generated from the tables that the guards use. [Contributing](../CONTRIBUTING.md) says how to update it.",
  ];
}

function commandRules(): string[] {
  const rows = Object.entries(RULES).map(([id, { row, says }]) => [
    code(id),
    `It ${says}.`,
    ...Object.values(VERDICTS[row]),
  ]);
  return [
    "## Rules for commands",
    `A command can have several effects, each with a rule of its own, and the strictest verdict decides. In this table,
"it" is the command, or the word or path in the command that the decision names.`,
    table(["Rule", "Meaning", "`strict`", "`standard`", "`permissive`"], rows),
  ];
}

function otherRules(): string[] {
  return Object.entries(OTHER_RULES).flatMap(([title, rules]) => [`## ${title}`, glossary("Rule", rules)]);
}

function programs(): string[] {
  const rows = Object.entries(FAMILIES).map(([name, family]) => {
    const names = Object.keys(family()).flatMap((key) => key.split(/[\s|]/));
    // Other names with a colon are tables that a reader uses, and no programs.
    const shown = names.filter((each) => !/^(?!python:)\w+:/.test(each)).sort();
    return [sentenceCase(name), shown.map((each) => `\`${each.replace("python:", "python -m ")}\``).join(", ")];
  });
  return [
    "## Known programs",
    `The command policy has a description of each of these programs. Some descriptions cover only the dangerous uses, and
the other uses get the rule \`command.unknown\`, as does every program that is not listed. You can
[describe a program yourself](commands.md#describing-a-program).`,
    table(["Family", "Programs"], rows),
  ];
}

function vocabulary(): string[] {
  return [
    "## Roles",
    "In a description of a program, a role says what an operand or the value of a flag is.",
    glossary("Role", ROLES),
    "## Traits",
    "A trait says what a program, a subcommand or a flag does, or how its flags are written.",
    glossary("Trait", TRAITS),
  ];
}

function files(): string[] {
  const rows = (families: readonly FileFamily[]): string[][] =>
    families.map(({ description, names }) => [capitalised(description), code(names)]);
  return [
    "## Protected paths",
    "An agent may read these paths but not change them, wherever in the workspace they lie. A folder is protected with all that it holds.",
    code(PROTECTED_BY_DEFAULT.join(" ")),
    "## Secret files",
    `An agent may neither read nor change a file with one of these names. A name is matched against the end of the path in
any letter case, \`*\` stands for any part of one name, and a name that ends in \`/\` covers the whole folder.`,
    table(["What the file holds", "Names"], rows(SECRET_FILES)),
    "These names are exceptions. They look like the ones above, but are not treated as secret.",
    table(["What the file holds", "Names"], rows(NOT_SECRET_FILES)),
  ];
}

function secrets(): string[] {
  return [
    "## Secrets in text",
    "These kinds of secret are recognised in files and in the output of commands, and are replaced by a placeholder.",
    glossary("Kind", Object.fromEntries(contentKinds().map(({ kind, description }) => [kind, description]))),
  ];
}

function glossary(heading: string, meanings: Glossary): string {
  return table(
    [heading, "Meaning"],
    Object.entries(meanings).map(([word, meaning]) => [code(word), capitalised(meaning)]),
  );
}

/** "codeHosts" becomes "Code hosts". */
function sentenceCase(name: string): string {
  const words = capitalised(name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
  return words.replace("Javascript", "JavaScript").replace("Http", "HTTP");
}

/** Names such as "npm" are spelt that way wherever they stand. */
function capitalised(text: string): string {
  return /^(?:npm|\w*[A-Z])/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
}

function code(words: string): string {
  return words
    .trim()
    .split(/\s+/)
    .map((word) => `\`${word}\``)
    .join(", ");
}

function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(head), `${"|---".repeat(head.length)}|`, ...rows.map(line)].join("\n");
}

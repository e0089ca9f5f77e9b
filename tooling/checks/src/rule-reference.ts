// Writes docs/rules.md from the tables that the guards themselves use.
import { FAMILIES, ROLES, TRAITS } from "../../../packages/command-policy/dist/internal.js";
import { RULES, VERDICTS } from "../../../packages/core/dist/internal.js";
import { PROTECTED_BY_DEFAULT } from "../../../packages/path-guard/dist/internal.js";
import { contentKinds, NOT_SECRET_FILES, SECRET_FILES } from "../../../packages/secret-shield/dist/internal.js";

/** The rules that no table holds. A test checks this list against the source. */
const OTHER_RULES: Readonly<Record<string, string>> = {
  "path.inside path.temp path.host": "Allowed: the path is in a root, in the temp folder, or one of a host's own files",
  "path.outside": "The path is outside the roots. `permissive` allows a read and asks about a change",
  "path.protected": "The path is protected, or is a folder that holds a protected one",
  "path.invalid": "The path is empty, too long, holds a NUL or cannot be resolved",
  "path.symlink path.hardlink": "The policy denies that kind of link",
  "path.root": "A root cannot be moved or removed",
  "path.changed": "Another program changed the path during the call",
  "file.special file.size": "A FIFO, socket or device; a file past the size limit",
  "secret.none": "Allowed: not a secret file",
  "secret.file": "A secret file",
  "secret.content": "The bytes of a file that holds a secret",
  "secret.placeholder": "A placeholder written over a real secret",
  "secret.exposed": "An edit after which a secret would no longer be recognised",
  "command.user-allow command.user-ask command.user-deny": "One of the policy's own rules matched",
  "approval.stale": "The effects changed while a person was asked",
  "confine.unavailable": "Confinement is on, and does not work here",
  "confine.undone": "A warning: what a confined command did to a protected path was undone",
  "audit.failed": "The request could not be logged",
  "guard.error": "The request is malformed, or a guard failed on it",
};

export function documentedRules(): string[] {
  return [...Object.keys(RULES), ...Object.keys(OTHER_RULES).flatMap((ids) => ids.split(" "))];
}

export function ruleReference(): string {
  const commandRules = Object.entries(RULES).map(([id, { row, says }]) => [
    code(id),
    says,
    ...Object.values(VERDICTS[row]),
  ]);
  const programs = Object.entries(FAMILIES).map(([name, family]) => [
    name,
    code(Object.keys(family()).join(" ").replaceAll("|", " ")),
  ]);
  const files = (families: typeof SECRET_FILES): string[][] =>
    families.map(({ description, names }) => [description, code(names)]);
  return `${[
    "# Rule reference",
    "Generated from the guards' tables; [Contributing](../CONTRIBUTING.md) says how. Rule ids are stable.",
    "## Command rules",
    table(["Rule", "The command or path", "`strict`", "`standard`", "`permissive`"], commandRules),
    "## Other rules",
    table(["Rule", "Meaning"], glossary(OTHER_RULES)),
    "## Known programs",
    "`python:NAME` is a module that runs as `python -m NAME`.",
    table(["Family", "Programs"], programs),
    "## Roles",
    "What an operand or a flag's value is, in [a description of a program](commands.md#describing-a-program).",
    table(["Role", "Meaning"], glossary(ROLES)),
    "## Traits",
    table(["Trait", "Meaning"], glossary(TRAITS)),
    "## Protected paths",
    code(PROTECTED_BY_DEFAULT.join(" ")),
    "## Secret files",
    table(["Secret", "Names"], files(SECRET_FILES)),
    table(["Not secret", "Names"], files(NOT_SECRET_FILES)),
    "## Secrets in text",
    table(
      ["Kind", "Meaning"],
      contentKinds().map(({ kind, description }) => [code(kind), description]),
    ),
  ].join("\n\n")}\n`;
}

function glossary(meanings: Readonly<Record<string, string>>): string[][] {
  return Object.entries(meanings).map(([words, meaning]) => [code(words), meaning]);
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

// Verbs that destroy, for programs whose subcommands are not all listed.

import { basename } from "node:path";
import { leadingOperands } from "./arguments.js";
import { wordsOf } from "./compile.js";
import type { ProgramCall } from "./program-call.js";

const DESTROYS =
  wordSet(`delete del destroy drop purge prune wipe erase remove rm rmi rmdir rmr unlink truncate terminate forget
  nuke expunge obliterate shred teardown deprovision decommission deregister unregister unpublish revoke flush flushall flushdb
  dropdb dropall deleteall removeall`);
/** These destroy only with a noun such as "db" before or after them. */
const DESTROYS_DATA = wordSet("reset clear empty format rollback");
const DATA = wordSet(
  "all db database databases data bucket queue table tables volume volumes disk cluster everything factory history",
);
/** What may follow the verb in a flag that destroys. `--remove-comments` and `--drop-console` only shape the output. */
const FLAG_OBJECTS = wordSet(
  "force files existing source sources remote snapshots backups first after before excluded topic topics",
);
/** After one of these the words are names or text, or the verb is switched off. */
const HARMLESS = wordSet(
  "list ls logs plan wait get describe show search find grep rg echo query help status view explain add new create test no skip keep without dont on",
);
const DESTROYING_CMDLET = /^(?:(?:clear|reset|uninstall|initialize)-\w+|(?:stop|restart)-computer|ri|rd|clc)$/i;
const HARMLESS_CMDLET = /^(?:format-table|(?:clear|remove)-(?:host|variable|module|alias|job))$/i;
const VERB_POSITIONS = 6;

/** The program's name, operand or flag that says that it destroys. The words from `wrapped` on are another program's. */
export function destroyingVerb(call: ProgramCall, wrapped: string | undefined): string | undefined {
  const { name, args, words } = call;
  if (words.some((word) => /^-whatif$/i.test(word))) return undefined;
  if (call.is("unknown") && isDestroyingName(basename(name))) return name;

  const end = wrapped === undefined ? words.length : words.indexOf(wrapped);
  const own = new Set(words.slice(0, end));
  const verbs = leadingOperands(args, VERB_POSITIONS).filter((word) => own.has(word) && /^[A-Za-z][\w:-]*$/.test(word));
  const values = new Set(args.flags.map(({ maybeValue }) => maybeValue));
  let previous: string[] = [];
  for (const verb of verbs) {
    const parts = partsOf(verb);
    if (HARMLESS.has(parts[0] ?? "") && !values.has(verb)) break;
    if (destroys(parts) || destroys([...previous.slice(-1), ...parts.slice(0, 1)], DESTROYS_DATA)) return verb;
    previous = parts;
  }
  const listed = new Set(args.levels.flatMap(({ flags }) => [...flags.keys()]));
  return [...own]
    .map((word) => /^--?[A-Za-z][\w-]{2,}(?==(?!false)|$)/.exec(word)?.[0])
    .find((flag) => flag !== undefined && !listed.has(flag) && isDestroyingFlag(partsOf(flag)));
}

/** Whether a word such as "delete-user" or "db:drop" says that something is destroyed. */
export function isDestroyingWord(word: string): boolean {
  return destroys(partsOf(word));
}

function destroys(parts: readonly string[], only?: ReadonlySet<string>): boolean {
  if (HARMLESS.has(parts[0] ?? "")) return false;
  const losesData = parts.some((part) => DESTROYS_DATA.has(part)) && parts.some((part) => DATA.has(part));
  return losesData || (only === undefined && parts.some((part) => DESTROYS.has(part)));
}

function isDestroyingName(name: string): boolean {
  return !HARMLESS_CMDLET.test(name) && (DESTROYING_CMDLET.test(name) || isDestroyingWord(name.replace(/\.\w+$/, "")));
}

function isDestroyingFlag(parts: readonly string[]): boolean {
  // `--rm` removes only what the program itself has just made, and `--truncate` and `--flush` are about output.
  if (parts.length === 1 && /^(?:rm|truncate|flush)$/.test(parts[0] ?? "")) return false;
  const last = parts.at(-1) ?? "";
  return (
    destroys(parts) &&
    last !== "format" &&
    (DESTROYS.has(last) || DESTROYS_DATA.has(last) || DATA.has(last) || FLAG_OBJECTS.has(last))
  );
}

/** "db:drop", "delete-user" and "deleteUser" are two words each. */
function partsOf(word: string): string[] {
  return word
    .slice(0, 128)
    .replace(/(?<=[a-z])(?=[A-Z])/g, "-")
    .toLowerCase()
    .split(/[-_:]+/)
    .filter(Boolean);
}

function wordSet(words: string): ReadonlySet<string> {
  return new Set(wordsOf(words));
}

// Verbs that destroy, for programs whose subcommands are not all listed.

import { basename } from "node:path";
import { wordSet } from "@asw/core";
import { leadingOperands } from "./arguments.js";
import type { Arguments } from "./given.js";
import type { ProgramCall } from "./program-call.js";

/** These destroy in any flag. `--remove-comments` and `--drop-console` show that the others may only shape output. */
const ALWAYS_DESTROYS = wordSet("delete destroy purge wipe erase nuke expunge obliterate shred");
const DESTROYS = wordSet(`${[...ALWAYS_DESTROYS].join(" ")} del drop prune remove rm rmi rmdir rmr unlink truncate
  terminate forget teardown deprovision decommission deregister unregister unpublish revoke flush flushall flushdb dropdb
  dropall deleteall removeall`);
/** These destroy only beside a noun such as "db". */
const DESTROYS_DATA = wordSet("reset clear empty rollback");
/** To format anything else is to tidy its text. */
const FORMATTED = wordSet("disk drive volume volumes partition card db database cluster");
const DATA = wordSet(`all db database databases data bucket queue table tables volume volumes disk cluster everything
  factory history`);
/** What else a flag such as `--remove-files` may say that it removes. */
const VALUABLES =
  wordSet(`force file files existing source sources remote snapshots backups first topic topics user users
  account branch index schema home`);
/** What a project's tasks often remove, and a build makes again. */
const REBUILT = wordSet("build dist out cache caches css deps modules tmp temp logs coverage generated pyc venv");
/** After one of these, words are names or text. */
const READS = wordSet("get describe show ls search find grep rg echo help explain add create");
/** These may be a reading verb or a noun, as in `logs delete-me` and `logs delete`. After one, only a bare verb counts. */
const MAY_READ = wordSet("list logs plan wait query status view test new");
/** A word with one of these in it does not destroy, as in `list-delete-markers`, `--no-delete` and `--delete-on-exit`. */
const CANCELS = wordSet("list get describe show no skip keep without dont on");
/** A verb and its noun in one word, as in `deleteuser`. */
const JOINED_VERB = /^(?:delete|destroy|purge|erase|wipe|remove)(?![dr]\b|d[^aeiobn]|css)[a-z]{3,}$/;
/** A flag whose value is a verb, as in `--action=delete`. */
const NAMES_ACTION = /^--?(?:method|request|verb|action|mode|op|operation|command|cmd|task)=(.*)/i;
const DESTROYING_NAME =
  /^(?:(?:clear|reset|uninstall|initialize)-\w+|(?:stop|restart)-computer|ri|rd|clc|[a-z]+(?<!un)(?:delete|destroy))$/i;
const HARMLESS_CMDLET = /^(?:format-table|(?:clear|remove)-(?:host|variable|module|alias|job))$/i;
const VERB_POSITIONS = 6;

/** The program's name, operand or flag that says that it destroys. The words from `wrapped` on are another program's. */
export function destroyingVerb(call: ProgramCall, wrapped: string | undefined): string | undefined {
  const { name, args, words } = call;
  if (words.some((word) => /^-whatif$/i.test(word))) return undefined;
  if (call.is("unknown") && isDestroyingName(basename(name))) return name;
  const own = new Set(wrapped === undefined ? words : words.slice(0, words.indexOf(wrapped)));
  return destroyingOperand(args, own) ?? [...own].find((word) => isDestroyingFlag(args, word));
}

/** Whether a word such as "delete-user" or "db:drop" says that something is destroyed. */
export function isDestroyingWord(word: string): boolean {
  const parts = partsOf(word);
  const verb = parts.findIndex((part) => DESTROYS.has(part));
  return (
    (verb >= 0 || losesData(parts)) && !parts.slice(0, verb < 0 ? undefined : verb).some((part) => CANCELS.has(part))
  );
}

/**
 * Whether a task such as "destroy" or "db-drop" is named for destroying. Tasks often remove what they have made, so
 * most verbs count only beside a noun such as "db". A name such as "test_purge" is a test's.
 */
export function isDestroyingTask(task: string): boolean {
  const parts = /^[:A-Za-z][\w:-]*$/.test(task) ? partsOf(task) : [];
  if (parts[0] === "test" && !parts.includes("db")) return false;
  if (parts.some((part) => REBUILT.has(part)) || !isDestroyingWord(parts.join("-"))) return false;
  return parts.some((part) => (part !== "delete" && ALWAYS_DESTROYS.has(part)) || (part !== "all" && DATA.has(part)));
}

function destroyingOperand(args: Arguments, own: ReadonlySet<string>): string | undefined {
  const values = new Set(args.flags.map(({ maybeValue }) => maybeValue));
  let onlyBare = false;
  let previous = "";
  for (const word of leadingOperands(args, VERB_POSITIONS)) {
    if (!own.has(word) || !/^[A-Za-z][\w:-]*$/.test(word)) continue;
    const bare = word.toLowerCase();
    if (
      DESTROYS.has(bare) ||
      (!onlyBare && (isDestroyingWord(word) || JOINED_VERB.test(word) || losesData([previous, bare])))
    )
      return word;
    if (values.has(word)) continue;
    const [first = ""] = partsOf(word);
    if (READS.has(bare) || (first !== bare && /^(?:list|get|describe|show)$/.test(first))) return undefined;
    onlyBare ||= MAY_READ.has(bare);
    previous = bare;
  }
  return undefined;
}

function isDestroyingName(name: string): boolean {
  return !HARMLESS_CMDLET.test(name) && (DESTROYING_NAME.test(name) || isDestroyingWord(name.replace(/\.\w+$/, "")));
}

function isDestroyingFlag({ levels }: Arguments, word: string): boolean {
  const name = /^--?[A-Za-z][\w-]{1,64}(?==(?!false)|$)/.exec(word)?.[0];
  if (name === undefined || levels.some(({ flags }) => flags.has(name))) return false;
  const action = NAMES_ACTION.exec(word)?.[1];
  if (action !== undefined) return isDestroyingWord(action);

  const parts = partsOf(name);
  const last = parts.at(-1) ?? "";
  // `--rm` removes only what the program itself has just made, and the others are about its output.
  if (/^--?(?:rm|truncate|flush)$|format$/.test(name) || parts.some((part) => CANCELS.has(part))) return false;
  if (losesData(parts) || parts.some((part) => ALWAYS_DESTROYS.has(part))) return true;
  return parts.some((part) => DESTROYS.has(part)) && (DESTROYS.has(last) || DATA.has(last) || VALUABLES.has(last));
}

function losesData(parts: readonly string[]): boolean {
  if (parts.includes("format") && parts.some((part) => FORMATTED.has(part))) return true;
  return parts.some((part) => DESTROYS_DATA.has(part)) && parts.some((part) => DATA.has(part));
}

/** "db:drop", "delete-user" and "deleteUser" are two words each. */
export function partsOf(word: string): string[] {
  return word
    .slice(0, 128)
    .replace(/(?<=[a-z])(?=[A-Z])/g, "-")
    .toLowerCase()
    .split(/[-_:]+/)
    .filter(Boolean);
}

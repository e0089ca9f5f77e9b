// Migration tools ask before they lose data. That question is meant for a person, and `yes |` answers it unread.
import { basename } from "node:path";
import { wordSet } from "@asw/core";
import { partsOf } from "../destroying-verbs.js";
import type { ProgramCall } from "../program-call.js";

const CONSENT = /^[ \t]*y(?:es)?[ \t\r]*$/im;
const CHANGES_DATA = wordSet(`migrate migration migrations db pg database schema prisma drizzle alembic flyway liquibase
  reset restore rollback reseed`);
/** With one of these the question is another, such as whether to fetch the tool. */
const CHANGES_NO_DATA = wordSet(`generate make makemigrations status pull validate format studio init version diff list
  show check dump backup lint`);
const LEADING_WORDS = 8;

export function judgeAnsweredPrompt(call: ProgramCall): void {
  if (!CONSENT.test(call.scope.stdin.slice(0, 256))) return;
  const verbs = call.words
    .slice(0, LEADING_WORDS)
    .filter((word, at) => /^[a-z][\w:-]*(?:@[\w.]+)?$/i.test(word) && call.words[at - 1] !== "--name");
  const parts = [basename(call.name), ...verbs].flatMap((word) => partsOf(word.replace(/[.@].*/, "")));
  if (!parts.some((part) => CHANGES_DATA.has(part)) || parts.some((part) => CHANGES_NO_DATA.has(part))) return;
  call.report("command.irreversible", undefined, {
    says: "asks before it loses data, and its input would answer yes to that",
    hint: "Run it without the piped answer, and let the user decide if it warns of a loss.",
  });
}

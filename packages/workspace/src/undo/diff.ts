import { basename } from "node:path";
import { attempt } from "@asw/core/files";
import { decode } from "@asw/core/text";
import { isEnvFile } from "@asw/secret-shield";
import type { ChangedFile, Selection } from "@asw/snapshots";
import { createTwoFilesPatch, OMIT_HEADERS } from "diff";
import type { Judge } from "../judge/judge.js";
import { gitInWords } from "./model/git-words.js";
import { isSecretFile, type Store } from "./store.js";

const MAX_TEXT_BYTES = 4 * 1024 * 1024;
/** The cost of a diff is the square of the changed lines. */
const MAX_CHANGED_LINES = 2_000;

type Version = ChangedFile["before"];

/** The unified diff of some steps. Both sides are redacted before they are compared, so no hunk shows half a secret. */
export async function diffOf(judge: Judge, store: Store, selection: Selection): Promise<string> {
  // A turn or a session that is named is shown whole, also if it has been undone.
  const isNamed = [selection.turn, selection.session].some((choice) => choice !== undefined && choice !== true);
  const steps = isNamed
    ? (await store.steps(selection)).filter(({ undoes }) => !undoes)
    : await store.select(selection);
  if (steps.length === 0) return "";
  const files = await store.compare({ steps: steps.map(({ id }) => id) });
  const secretHashes = await learnSavedSecrets(judge, store);
  judge.secrets.learnChangedFiles();
  const isSecret = ({ path, before, after }: ChangedFile): boolean =>
    isSecretFile(judge, path) || secretHashes.has(before?.hash) || secretHashes.has(after?.hash);
  const inGit = steps
    .flatMap(({ git, time }) => gitInWords(git, time))
    .map((words) => judge.secrets.redact(`(git: ${words})\n`));
  return [...inGit, ...files.map((file) => headerOf(judge, file) + bodyOf(judge, store, file, isSecret(file)))].join(
    "",
  );
}

/** A secret file may be gone by now, while its values, or a copy of it under another name, are still in the history. */
async function learnSavedSecrets(judge: Judge, store: Store): Promise<Set<string | undefined>> {
  const { shield } = judge.secrets;
  const hashes = new Set<string | undefined>();
  const steps = await store.steps({ onDamaged: () => undefined });
  const changed = steps.flatMap(({ files, unconfirmed }) => [...files, ...unconfirmed]);
  for (const { path, before, after } of changed.filter((file) => isSecretFile(judge, file.path))) {
    for (const hash of [before?.hash, after?.hash]) {
      const content = hash === undefined || hashes.has(hash) ? undefined : attempt(() => store.read(hash));
      if (!content?.length) continue;
      hashes.add(hash);
      if (content.length > MAX_TEXT_BYTES) continue;
      if (isEnvFile(basename(path))) shield.learnEnvFile(content);
      else shield.learnSecretFile(content);
    }
  }
  return hashes;
}

function headerOf({ secrets }: Judge, { path, before, after }: ChangedFile): string {
  const name = (side: string, version: Version): string => {
    const text = secrets.redact(`${side}/${path}`);
    // As git does, so that a name cannot pass for a line of the diff.
    return version === undefined ? "/dev/null" : /[\p{Cc}"\\]/u.test(text) ? JSON.stringify(text) : text;
  };
  const hasModeChanged = before?.mode !== undefined && after?.mode !== undefined && before.mode !== after.mode;
  const modes = hasModeChanged ? `old mode ${before.mode?.toString(8)}\nnew mode ${after.mode?.toString(8)}\n` : "";
  return `${modes}--- ${name("a", before)}\n+++ ${name("b", after)}\n`;
}

function bodyOf(judge: Judge, store: Store, { path, before, after }: ChangedFile, isSecret: boolean): string {
  if (isSecret) return "(a secret file; its content is not shown)\n";
  if (before?.evicted || after?.evicted) return "(the content has gone to make room in the store)\n";
  if (after?.type === "unsaved") return "(the new content was not saved)\n";
  if (![before, after].some((side) => side?.hash ?? side?.target)) return "(a folder)\n";
  if (before?.hash !== undefined && before.hash === after?.hash) return "(the content is the same)\n";
  const [earlier, later] = [textOf(store, before), textOf(store, after)];
  if (earlier === undefined || later === undefined) return "(binary, or too large to show)\n";
  if (earlier === later) return earlier === "" ? "(an empty file)\n" : "(only the encoding changed)\n";

  judge.secrets.learnFilesNear(`${judge.root}/${path}`);
  const [from, to] = [judge.secrets.redactKeepingLines(earlier), judge.secrets.redactKeepingLines(later)];
  if (from === to) return "(only a secret changed)\n";
  // With one side empty there is nothing to search, however long the other is.
  const maxEditLength = from === "" || to === "" ? Number.POSITIVE_INFINITY : MAX_CHANGED_LINES;
  const options = { context: 3, maxEditLength, headerOptions: OMIT_HEADERS };
  const hunks = createTwoFilesPatch("", "", from, to, undefined, undefined, options);
  return hunks ?? `(more than ${MAX_CHANGED_LINES} lines changed; the diff is left out)\n`;
}

function textOf(store: Store, version: Version): string | undefined {
  if (version?.target !== undefined) return `(a link to ${version.target})\n`;
  if (version?.hash === undefined) return "";
  if ((version.size ?? 0) > MAX_TEXT_BYTES) return undefined;
  const { text } = decode(store.read(version.hash));
  return text.includes("\0") ? undefined : text;
}

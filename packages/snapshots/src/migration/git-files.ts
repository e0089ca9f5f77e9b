import { join } from "node:path";
import { groupBy } from "@asw/core";
import { attempt, readRegularFile } from "@asw/core/files";
import { isRemotesOwn, isWorthUndoing, stagedDifferences } from "../git/changes.js";
import { commitsOf } from "../git/commits.js";
import { Git, linesOf } from "../git/git.js";
import { nameInGit } from "../git/paths.js";
import { differingValues, STASH_REF, type Values } from "../git/values.js";
import { byPath, netOf } from "../model/by-path.js";
import type { State } from "../model/entry.js";
import type { Change, Difference } from "../model/records.js";
import type { View } from "../store/view.js";

const GIT_FOLDER =
  /^(.*\/\.git(?:\/worktrees\/[^/]+|\/modules\/.+?(?=\/(?:HEAD|index|refs|logs|objects|config|packed-refs|[A-Z_]+)(?:\/|$)))?)(?:\/|$)/s;
const MAX_PACKED_REFS_BYTES = 256 * 1024 ** 2;

/** Version 1 recorded git's files. Where they say which refs moved, the step gets those moves in their place. */
export async function withGitsTerms(store: View, changes: readonly Change[]): Promise<Change[]> {
  const converted: Change[][] = [];
  const isPointer = ({ path, before, after }: Change): boolean =>
    path.endsWith("/.git") && (before ?? after)?.type !== "directory";
  for (const [gitFolder, own] of groupBy(changes, (each) =>
    isPointer(each) ? undefined : GIT_FOLDER.exec(each.path)?.[1],
  )) {
    const marked = own.map((change) => ({ ...change, gitFolder }));
    const isWhole = changes.some(
      ({ path, before, after }) =>
        /\/\.git(?:\/|$)/.test(path) && `${gitFolder}/`.startsWith(`${path}/`) && !(before && after),
    );
    converted.push(gitFolder === undefined || isWhole ? marked : await convert(store, gitFolder, marked));
  }
  return converted.flat();
}

async function convert(store: View, gitFolder: string, changes: Change[]): Promise<Change[]> {
  const files = new Map(
    [...byPath(changes)].map(([path, history]) => [nameInGit({ path, gitFolder }), netOf(path, history)]),
  );
  const { before = null, after = null } = files.get("index") ?? {};
  const isReftable = [...files.keys()].some((name) => name.startsWith("reftable/"));
  const staged = isReftable
    ? undefined
    : await stagedDifferences(store, gitFolder, before, after).catch(() => undefined);
  const refs = staged && attempt(() => refsIn(store, gitFolder, files));
  const kept = changes.filter((change) => isWorthUndoing(change, refs !== undefined));
  if (!staged || !refs) return kept;

  const { from, to, doubt } = changes[0] as Change;
  const values: Change[] = staged.map((each) => ({ ...each, from, to, doubt }));
  for (const difference of differingValues(gitFolder, ...refs)) {
    const name = nameInGit({ ...difference, gitFolder });
    // Which commits only a new or deleted branch had was not recorded.
    const hasMoved = name.startsWith("refs/heads/") && difference.before && difference.after;
    const commits = hasMoved ? await commitsOf(new Git(store, gitFolder), name, ...refs) : undefined;
    if (!isRemotesOwn(name, difference)) values.push({ ...difference, gitFolder, from, to, doubt, commits });
  }
  return [...kept, ...values];
}

/** The values, before and after, of the refs whose files changed. */
function refsIn({ objects }: View, gitFolder: string, files: Map<string, Difference>): [Values, Values] {
  const textIn = (state: State | undefined): string | undefined =>
    state?.type === "file" ? objects.read(state.hash).toString() : undefined;
  const packedFile = files.get("packed-refs");
  const [before, after] = [packedRefs(textIn(packedFile?.before)), packedRefs(textIn(packedFile?.after))];
  const packedToday = packedRefs(readRegularFile(join(gitFolder, "packed-refs"), MAX_PACKED_REFS_BYTES)?.toString());
  for (const [name, file] of files) {
    if (name !== "HEAD" && !name.startsWith("refs/")) continue;
    const [earlier, later] = [textIn(file.before)?.trim(), textIn(file.after)?.trim()];
    if (later !== undefined) after.set(name, later);
    if (earlier !== undefined) before.set(name, earlier);
    if (earlier !== undefined || later === undefined || packedFile) continue;
    // A new file may be a packed ref that has moved. The first line that its reflog gained tells from where.
    const log = files.get(`logs/${name}`);
    const [logged] =
      textIn(log?.after)
        ?.slice(textIn(log?.before)?.length ?? 0)
        .split(" ", 1) ?? [];
    const packed = logged ?? (packedToday.get(name) === later ? undefined : packedToday.get(name));
    if (packed && /[^0]/.test(packed)) before.set(name, packed);
  }
  for (const [values, side] of [
    [before, "before"],
    [after, "after"],
  ] as const) {
    values.delete(STASH_REF);
    const entries = linesOf(textIn(files.get(`logs/${STASH_REF}`)?.[side])).map((line) => ({
      id: line.split(" ")[1],
      subject: line.slice(line.indexOf("\t") + 1),
    }));
    if (entries.length > 0) values.set("stash", JSON.stringify(entries.reverse()));
  }
  return [before, after];
}

function packedRefs(text = ""): Values {
  return new Map(Array.from(text.matchAll(/^([\da-f]+) (.+)$/gm), ([, id = "", name = ""]) => [name, id]));
}

// Changes to a repository in git's own terms, such as `made commit 1a2b3c4 "Fix the total" on main`.
import { posix } from "node:path";
import { show } from "@asw/core";
import type { Commit, GitChange } from "@asw/snapshots";

type Change<Kind> = Extract<GitChange, { kind: Kind }>;

const REF_KINDS = [
  ["refs/heads/", "branch"],
  ["refs/tags/", "tag"],
  ["refs/remotes/", "remote branch"],
  ["refs/", "ref"],
] as const;

const DATA_WORDS: Record<string, string> = {
  config: "changed git's settings",
  hooks: "changed git's hooks",
  worktrees: "changed the list of worktrees",
  MERGE_HEAD: "began or ended a merge",
  "rebase-merge": "began or ended a rebase",
};

/** `since` is when the first of the steps began. A commit from before then was fetched or merged, not made. */
export function gitInWords(changes: readonly GitChange[], since: string): string[] {
  const [start, told] = [Math.floor(Date.parse(since) / 1000) * 1000, new Set<string>()];
  const isNews = ({ id, time = start }: Commit): boolean => time >= start && told.size < told.add(id).size;
  const isMinor = ({ kind }: GitChange): boolean => kind === "index" || kind === "data";
  const hasMajor = !changes.every(isMinor);
  const words = changes.flatMap((change) => {
    // Staging is part of every commit, switch and stash.
    if (hasMajor && change.kind === "index") return [];
    return wordsFor(change, isNews).map((each) => each + placeOf(change));
  });
  return words.length === 0 && changes.length > 0 ? ["changed git's own data"] : [...new Set(words)];
}

/** Such as "branch main" for "refs/heads/main". */
export function shortRefName(name: string): string {
  const [prefix, kind] = REF_KINDS.find(([start]) => name.startsWith(start)) ?? ["", "ref"];
  return `${kind} ${name.slice(prefix.length)}`;
}

function wordsFor(change: GitChange, isNews: (commit: Commit) => boolean): string[] {
  switch (change.kind) {
    case "ref":
      return refWords(change, isNews);
    case "head":
      return headWords(change);
    case "stash":
      return [
        ...change.added.map(({ subject }) => `stashed ${show(subject)}`),
        ...change.dropped.map(({ subject }) => `removed the stash entry ${show(subject)}`),
      ];
    case "index":
      return [
        `changed what is staged of ${change.paths.length === 1 ? show(change.paths[0] ?? "") : `${change.paths.length} files`}`,
      ];
    case "repository":
      return [`${change.change} the repository`];
    case "data":
      return change.names.flatMap((name) => (Object.hasOwn(DATA_WORDS, name) && DATA_WORDS[name]) || []);
  }
}

function refWords(
  { name, before, after, added, dropped }: Change<"ref">,
  isNews: (commit: Commit) => boolean,
): string[] {
  const ref = shortRefName(name);
  if (after === undefined) return [`deleted ${ref}`];
  if (!name.startsWith("refs/heads/")) return [`${before === undefined ? "created" : "updated"} ${ref}`];
  const made = added.toReversed().filter(isNews);
  const words = [
    ...(before === undefined ? [`created ${ref}`] : []),
    ...dropped.map((commit) => `dropped ${commitWords(commit)} from ${ref}`),
    ...made.map((commit) => `made ${commitWords(commit)} on ${ref}`),
  ];
  if (before === undefined || made.length > 0 || (added.length === 0 && dropped.length > 0)) return words;
  return [...words, `moved ${ref} to ${commitWords(added[0] ?? { id: after, subject: "" })}`];
}

function headWords({ after }: Change<"head">): string[] {
  if (after === undefined) return [];
  return [`switched to ${after.startsWith("refs/") ? shortRefName(after) : `commit ${after.slice(0, 7)}`}`];
}

function commitWords({ id, subject }: Commit): string {
  return `commit ${id.slice(0, 7)}${subject && ` ${show(subject)}`}`;
}

/** Only a repository below the root is named: a submodule, or a clone. */
function placeOf({ repository }: GitChange): string {
  const submodule = /(?:^|\/)\.git\/modules\/(.+)/.exec(repository)?.[1];
  if (submodule !== undefined) return ` in the submodule ${submodule}`;
  const folder = posix.dirname(repository);
  return posix.basename(repository) === ".git" && !folder.startsWith(".") ? ` in ${folder}` : "";
}

import { groupBy } from "@asw/core";
import { MAX_COMMITS } from "../git/commits.js";
import { isValueChange, nameInGit, roleOf } from "../git/paths.js";
import { INDEX } from "../git/staged.js";
import { MARKERS, SYMBOLIC, stashEntries, textOf } from "../git/values.js";
import { byPath, netOf } from "../model/by-path.js";
import { isSame } from "../model/entry.js";
import { relativeTo } from "../model/paths.js";
import type { Change } from "../model/records.js";
import type { Commit, GitChange } from "../model/types.js";

/** What some changes did to repositories, taken together. */
export function gitFacts(root: string, changes: readonly Change[]): GitChange[] {
  const inGit = changes.filter(({ gitFolder }) => gitFolder !== undefined);
  return [...groupBy(inGit, ({ gitFolder }) => gitFolder as string)].flatMap(([gitFolder, all]): GitChange[] => {
    const repository = relativeTo(root, gitFolder);
    const net = [...byPath(all)].flatMap(([path, history]): Change[] => {
      const difference = netOf(path, history);
      const commits = { added: commitsIn(history, "added"), dropped: commitsIn(history, "dropped") };
      return isSame(difference.before, difference.after) ? [] : [{ ...(history[0] as Change), ...difference, commits }];
    });
    const whole = net.find(({ path, before, after }) => path === gitFolder && !(before && after));
    if (whole) return [{ repository, kind: "repository", change: whole.after ? "created" : "deleted" }];

    const values = net.filter(isValueChange);
    const paths = values.map(nameInGit).flatMap((name) => (name.startsWith(INDEX) ? name.slice(INDEX.length) : []));
    // A reflog goes along with its ref, and is no news then.
    const files = net.filter(
      (each) => !isValueChange(each) && (roleOf(nameInGit(each)) !== "reflog" || values.length === 0),
    );
    const names = [...new Set(files.map((each) => nameInGit(each).split("/", 1)[0] || "."))].sort();
    return [
      ...values.flatMap((change) => valueFact(repository, change)),
      ...(paths.length > 0 ? [{ repository, kind: "index", paths: paths.sort() } as const] : []),
      ...(names.length > 0 ? [{ repository, kind: "data", names } as const] : []),
    ];
  });
}

function valueFact(repository: string, change: Change): GitChange[] {
  const [name, earlier, later] = [nameInGit(change), textOf(change.before), textOf(change.after)];
  if (name.startsWith(INDEX)) return [];
  if (MARKERS.includes(name)) return [{ repository, kind: "data", names: [name] }];
  if (name === "stash") {
    const [before, after] = [stashEntries(earlier), stashEntries(later)];
    return [{ repository, kind: "stash", added: without(after, before), dropped: without(before, after) }];
  }
  const sides = {
    ...(earlier !== undefined && { before: earlier.replace(SYMBOLIC, "") }),
    ...(later !== undefined && { after: later.replace(SYMBOLIC, "") }),
  };
  if (name === "HEAD") return [{ repository, kind: "head", ...sides }];
  const { added = [], dropped = [] } = change.commits ?? {};
  const commits = {
    added: without(added, dropped).slice(0, MAX_COMMITS),
    dropped: without(dropped, added).slice(0, MAX_COMMITS),
  };
  return [{ repository, kind: "ref", name, ...sides, ...commits }];
}

function commitsIn(history: readonly Change[], side: "added" | "dropped"): Commit[] {
  return history.toReversed().flatMap(({ commits }) => commits?.[side] ?? []);
}

function without(commits: readonly Commit[], others: readonly Commit[]): Commit[] {
  return commits.filter(({ id }) => !others.some((other) => other.id === id));
}

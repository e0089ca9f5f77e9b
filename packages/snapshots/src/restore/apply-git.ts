import { type Git, linesOf } from "../git/git.js";
import { INDEX, writeStaged } from "../git/staged.js";
import { isObjectId, MARKERS, readHead, STASH_REF, SYMBOLIC, stashEntries } from "../git/values.js";
import { idsIn } from "./git-objects.js";
import type { GitPlan } from "./git-plan.js";

const UPDATE = ["update-ref", "--create-reflog", "--no-deref", "-m", "asw undo"];
const ID_LENGTH = /\b[\da-f]{40,64}\b/;

/** Git checks each ref's present value as it writes, so a commit made this very moment is not lost either. */
export async function applyGit({ git, now, targets }: GitPlan): Promise<void> {
  const refs = [...targets].filter(([name]) => name.startsWith("refs/") || MARKERS.includes(name));
  // A ref can take the place of a folder of refs only in a later transaction than the one that empties it.
  await updateRefs(
    git,
    now,
    refs.filter(([, target]) => target === undefined),
  );
  await updateRefs(
    git,
    now,
    refs.filter(([, target]) => target !== undefined),
  );
  if (targets.has("HEAD")) await setRef(git, "HEAD", targets.get("HEAD") as string);
  if (targets.has("stash")) await setStash(git, now.get("stash"), targets.get("stash"));

  const staged = new Map([...targets].filter(([name]) => name.startsWith(INDEX)));
  const [sample] = [...staged].map(([name, target]) => ID_LENGTH.exec(target ?? now.get(name) ?? "")?.[0]);
  if (sample !== undefined) await writeStaged(git, staged, sample.length);

  const left = [...targets.keys()].flatMap((name) => (name.startsWith(INDEX) ? [] : idsIn(name, now.get(name))));
  await keepReachable(git, left);
}

async function updateRefs(git: Git, now: GitPlan["now"], refs: [string, string | undefined][]): Promise<void> {
  const commands: string[] = [];
  for (const [name, target] of refs) {
    const present = isObjectId(now.get(name)) ? ` ${now.get(name)}` : "";
    if (target?.startsWith(SYMBOLIC)) await setRef(git, name, target);
    else if (target === undefined) commands.push(`delete ${name}${present}\n`);
    else commands.push(`${now.has(name) ? "update" : "create"} ${name} ${target}${present}\n`);
  }
  if (commands.length > 0) await git.run([...UPDATE, "--stdin"], { input: commands.join("") });
}

async function setRef(git: Git, name: string, value: string): Promise<void> {
  if (value.startsWith(SYMBOLIC)) await git.run(["symbolic-ref", "-m", "asw undo", name, value.slice(SYMBOLIC.length)]);
  else await git.run([...UPDATE, name, value]);
}

/** The stash is a reflog, which can only be changed at its top. */
async function setStash(git: Git, now: string | undefined, target: string | undefined): Promise<void> {
  const [present, wanted] = [stashEntries(now).reverse(), stashEntries(target).reverse()];
  let kept = 0;
  while (kept < present.length && present[kept]?.id === wanted[kept]?.id) kept++;
  const tops = present.slice(kept).map(() => `${STASH_REF}@{0}`);
  if (kept === 0 && tops.length > 0) await git.run(["update-ref", "-d", STASH_REF]);
  else if (tops.length > 0) await git.run(["reflog", "delete", "--updateref", "--rewrite", ...tops]);
  for (const { id, subject } of wanted.slice(kept)) {
    await git.run(["update-ref", "--create-reflog", "-m", subject || "stash", STASH_REF, id]);
  }
}

/** A deleted ref takes its reflog along. Passing `HEAD` over its commits puts them in a reflog that stays. */
export async function keepReachable(git: Git, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  const input = ids.map((id) => `${id}\n`).join("");
  const args = ["rev-list", "--ignore-missing", "--parents", "--stdin", "--not", "--all", "--reflog"];
  const commits = linesOf(await git.run(args, { input })).map((line) => line.split(" "));
  const parents = new Set(commits.flatMap((line) => line.slice(1)));
  const tips = commits.flatMap(([id = ""]) => (parents.has(id) ? [] : id));
  if (tips.length === 0) return;
  const head = (await readHead(git)).get("HEAD") as string;
  try {
    for (const id of tips) await setRef(git, "HEAD", id);
  } finally {
    await setRef(git, "HEAD", head);
  }
}

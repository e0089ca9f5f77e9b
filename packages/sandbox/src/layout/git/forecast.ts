import { join } from "node:path";
import type { GitCommand } from "./command.js";

/** Runs git where the command would run. Resolves with its output, or with `undefined` if it fails. */
export type Git = (...args: string[]) => Promise<string | undefined>;

/** Resolves with the paths that a command would change, relative to the top of the work tree. */
type Forecast = (command: GitCommand, git: Git) => Promise<string[]>;

const NAMES_ONLY: readonly string[] = ["--name-only", "--no-renames", "--no-relative", "-z"];

/** The subcommands that change files in the work tree, and go on past one that they cannot change. */
export const FORECASTS: Readonly<Record<string, Forecast>> = {
  am: patch,
  apply: async (command, git) => (has(command, "--check --cached --stat --numstat") ? [] : patch(command, git)),
  checkout,
  "cherry-pick": replay,
  clean,
  merge: (command, git) => (has(command, "--abort") ? diff(git, "--cached") : merge(command, git)),
  mv: ({ words, paths }, git) => tracked(git, [...words, ...paths].slice(0, -1)),
  pull,
  rebase,
  reset,
  restore,
  revert: replay,
  rm: async (command, git) => (has(command, "--cached -n --dry-run") ? [] : tracked(git, operands(command))),
  stash,
  switch: async (command, git) =>
    has(command, "--orphan") ? tracked(git, [":/"]) : switchTo(await commitNamed(git, command.words[0]), command, git),
  worktree,
};

async function checkout(command: GitCommand, git: Git): Promise<string[]> {
  const commit = await commitNamed(git, command.words[0]);
  const paths = operands(command).slice(commit ? 1 : 0);
  if (paths.length === 0) return switchTo(commit, command, git);
  // Files that the commit lacks are left alone.
  return diff(git, "--diff-filter=a", ...(commit ? [commit] : []), "--", ...paths);
}

async function switchTo(commit: string | undefined, command: GitCommand, git: Git): Promise<string[]> {
  if (has(command, "-f --force --discard-changes")) return diff(git, commit ?? "HEAD", "--");
  return commit ? fromHead(git, commit) : [];
}

async function restore(command: GitCommand, git: Git): Promise<string[]> {
  const isStaged = has(command, "-S --staged");
  if (isStaged && !has(command, "-W --worktree")) return [];
  const source = command.options.get("-s") ?? command.options.get("--source") ?? (isStaged ? "HEAD" : undefined);
  return diff(git, ...(source ? [source] : []), "--", ...operands(command));
}

async function reset(command: GitCommand, git: Git): Promise<string[]> {
  const [commit = "HEAD"] = command.words;
  if (has(command, "--hard")) return diff(git, commit, "--");
  if (has(command, "--merge")) return diff(git, "--cached", commit, "--");
  return has(command, "--keep") ? fromHead(git, commit) : [];
}

async function merge(command: GitCommand, git: Git): Promise<string[]> {
  if (has(command, "--continue --quit")) return [];
  const changed = await autostashed(command, git);
  for (const commit of command.words.length > 0 ? command.words : ["@{upstream}"]) {
    // Only what the other side has changed, and has not changed in the same way as this side.
    const theirs = await git("diff", ...NAMES_ONLY, `HEAD...${commit}`, "--");
    const isTheirs = theirs === undefined ? undefined : new Set(names(theirs));
    for (const path of await fromHead(git, commit)) if (isTheirs?.has(path) ?? true) changed.push(path);
  }
  return changed;
}

async function rebase(command: GitCommand, git: Git): Promise<string[]> {
  if (has(command, "--continue --skip --abort --quit --edit-todo --show-current-patch")) return [];
  const [upstream = "@{upstream}", branch = "HEAD"] = command.words;
  const isForced = has(command, "-i --interactive --onto -f --force-rebase --no-ff -x --exec --autosquash --root");
  const isUpToDate = !isForced && (await git("rev-list", "-1", `${branch}..${upstream}`, "--")) === "";
  if (isUpToDate) return fromHead(git, branch);
  const replayed = await git(
    "log",
    "--format=",
    ...NAMES_ONLY,
    has(command, "--root") ? branch : `${upstream}..${branch}`,
  );
  const onto = command.options.get("--onto") ?? upstream;
  return [...(await fromHead(git, onto)), ...names(replayed), ...(await autostashed(command, git))];
}

/** What is coming can only be told after a fetch, which changes nothing in the work tree. */
async function pull(command: GitCommand, git: Git): Promise<string[]> {
  const depth = command.options.has("--depth") ? [`--depth=${command.options.get("--depth")}`] : [];
  if (has(command, "--dry-run") || (await git("fetch", "--quiet", ...depth, ...command.words)) === undefined) return [];
  const mode = has(command, "-r") || (command.options.get("--rebase") ?? (await git("config", "pull.rebase"))?.trim());
  const rebases = mode !== undefined && mode !== "false" && !has(command, "--no-rebase --ff-only");
  const options = new Map([...command.options].filter(([option]) => option === "--autostash"));
  return (rebases ? rebase : merge)({ ...command, options, words: ["FETCH_HEAD"] }, git);
}

async function replay({ words }: GitCommand, git: Git): Promise<string[]> {
  return words.length === 0
    ? []
    : names(await git("show", "--format=", "--first-parent", "-m", ...NAMES_ONLY, ...words));
}

async function stash(command: GitCommand, git: Git): Promise<string[]> {
  const [action = "push", ...words] = command.words;
  if (action === "pop" || action === "apply" || action === "branch") {
    const entry = words.slice(action === "branch" ? 1 : 0);
    return names(await git("stash", "show", "--include-untracked", ...NAMES_ONLY, ...entry));
  }
  if (action !== "push" && action !== "save") return [];
  const paths = action === "push" ? [...words, ...command.paths] : [];
  const changed = await diff(git, ...(has(command, "-S --staged") ? ["--cached"] : []), "HEAD", "--", ...paths);
  if (!has(command, "-u --include-untracked -a --all")) return changed;
  const ignoring = has(command, "-a --all") ? [] : ["--exclude-standard"];
  return [...changed, ...(await tracked(git, paths.length > 0 ? paths : [":/"], "--others", ...ignoring))];
}

async function patch(command: GitCommand, git: Git): Promise<string[]> {
  const lines = names(await git("apply", "--numstat", "-z", "--", ...operands(command)));
  return lines.map((line) => line.replace(/^\S+\t\S+\t/, ""));
}

async function clean(command: GitCommand, git: Git): Promise<string[]> {
  if (has(command, "-n --dry-run")) return [];
  const options = command.args.slice(0, command.args.includes("--") ? command.args.indexOf("--") : undefined);
  const dryRun = ["clean", ...options, "--dry-run", "--no-quiet", "--no-interactive", "--", ...command.paths];
  const listing = (await git("-c", "core.quotePath=false", ...dryRun)) ?? "";
  return fromTop(git, listing.match(/(?<=^Would remove ).+/gm) ?? []);
}

/** A new worktree may only get protected files that equal those of this one. */
async function worktree({ words: [action, path, commit] }: GitCommand, git: Git): Promise<string[]> {
  if (path === undefined) return [];
  if (action === "add") return diff(git, "--diff-filter=a", (await commitNamed(git, commit)) ?? "HEAD", "--");
  return action === "remove" || action === "move" ? fromTop(git, [path]) : [];
}

/** Like git, this takes a name that only a remote has for that remote's branch. */
async function commitNamed(git: Git, name: string | undefined): Promise<string | undefined> {
  if (name === undefined) return undefined;
  const own = await git("rev-parse", "--quiet", "--verify", `${name}^{commit}`);
  const isBranchName = !/[*?[]/.test(name);
  const remote =
    own || !isBranchName ? undefined : await git("for-each-ref", "--format=%(objectname)", `refs/remotes/*/${name}`);
  return (own ?? remote)?.split("\n")[0] || undefined;
}

/** A branch with no commit yet has no HEAD to compare. */
async function fromHead(git: Git, commit: string): Promise<string[]> {
  const changed = await git("diff", ...NAMES_ONLY, "HEAD", commit, "--");
  return changed === undefined ? diff(git, "--cached", commit, "--") : names(changed);
}

async function fromTop(git: Git, paths: readonly string[]): Promise<string[]> {
  const prefix = (await git("rev-parse", "--show-prefix"))?.slice(0, -1) ?? "";
  return paths.map((path) => (path.startsWith("/") ? path : join(prefix, path)));
}

async function autostashed(command: GitCommand, git: Git): Promise<string[]> {
  return has(command, "--autostash") ? diff(git, "HEAD", "--") : [];
}

async function diff(git: Git, ...args: string[]): Promise<string[]> {
  return names(await git("diff", ...NAMES_ONLY, ...args));
}

async function tracked(git: Git, paths: readonly string[], ...options: string[]): Promise<string[]> {
  return paths.length === 0 ? [] : names(await git("ls-files", "--full-name", "-z", ...options, "--", ...paths));
}

function names(output = ""): string[] {
  return output.split("\0").filter(Boolean);
}

function operands({ words, paths }: GitCommand): string[] {
  return [...words, ...paths];
}

function has({ options }: GitCommand, anyOf: string): boolean {
  return anyOf.split(" ").some((option) => options.has(option));
}

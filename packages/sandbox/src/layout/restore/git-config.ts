/** The keys, by section, that a command may set. None of them names a program or another file to read. */
const HARMLESS_KEYS: Readonly<Record<string, string>> = {
  branch: "merge pushremote rebase remote",
  color: "ui",
  commit: "gpgsign",
  core: "autocrlf bare eol filemode ignorecase logallrefupdates precomposeunicode repositoryformatversion sparsecheckout sparsecheckoutcone symlinks worktree",
  extensions: "objectformat partialclone refstorage worktreeconfig",
  init: "defaultbranch",
  lfs: "repositoryformatversion",
  fetch: "prune",
  pull: "ff rebase",
  push: "autosetupremote default",
  remote: "fetch mirror partialclonefilter promisor pushurl tagopt url",
  submodule: "active url",
  user: "email name",
};

/** Whether all that a configuration has beyond `former` is harmless, and laid out as git writes it. */
export function isHarmlessGitConfig(text: string, former = ""): boolean {
  const known = new Set(linesOf(former).map(String));
  return linesOf(text).every((entry) => known.has(String(entry)) || isHarmless(...entry));
}

function linesOf(text: string): [header: string, line: string][] {
  let header = "";
  return text.split("\n").map((line) => {
    if (line.trimStart().startsWith("[")) header = line;
    return [header, line];
  });
}

function isHarmless(header: string, line: string): boolean {
  if (line === "") return true;
  const section = /^\[([a-z]+)(?: "[^"\\]*")?\]$/.exec(header)?.[1] ?? "";
  if (!Object.hasOwn(HARMLESS_KEYS, section)) return false;
  // A backslash could continue the line, and "::" makes a URL name a program.
  const key = /^\t(\w+) = (?!.*::)[^\\]*$/.exec(line)?.[1] ?? "";
  return line === header || String(HARMLESS_KEYS[section]).split(" ").includes(key.toLowerCase());
}

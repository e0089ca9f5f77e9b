// The project in which generated lines run, and the picture by which it is compared.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { makeTree } from "#testing";

export const FOLDERS = ["src", "lib", "src/deep", "data", "my docs", "empty"];
export const LINKS = ["link", "folder-link", "dangling", "odd-link"];
export const SCRIPTS = ["sh tidy.sh", "./tidy.sh", "bash -c 'mv src/* data'", ". ./tidy.sh", "sh -c ': > notes.md'"];
export const FILES = [
  ...["src/x.js", "src/y.js", "src/deep/z.js", "lib/x.js", "lib/z.js", "data/rows.csv", "notes.md", "twin"],
  ...[
    "my docs/a b.txt",
    "my docs/it's.txt",
    "-rf",
    "src/line\nbreak.js",
    "src/*.js",
    "data/caf\u00e9",
    "data/cafe\u0301",
  ],
];

/** The bytes 0xff and 0xe9 are not UTF-8. */
const NOT_UTF8 = ["src/\xff.js", "lib/\xff.js", "data/caf\xe9.csv"];

export function makeProject(withGit: boolean) {
  const root = makeTree({
    ...Object.fromEntries(FILES.filter((name) => name !== "twin").map((name) => [name, `work in ${name}\nb\na\n`])),
    "data/blob.bin": Uint8Array.from({ length: 3000 }, (_, at) => at * 7),
    "empty/": "",
    "tidy.sh": "#!/bin/sh\nrm -rf data\necho tidied > lib/x.js\n",
    ".gitignore": "data/\n",
    link: { link: "notes.md" },
    "folder-link": { link: "lib" },
    dangling: { link: "lib/missing.js" },
  });
  const at = (name: string) => Buffer.concat([Buffer.from(`${root}/`), Buffer.from(name, "latin1")]);
  for (const name of NOT_UTF8) fs.writeFileSync(at(name), `work in ${name}\n`);
  fs.symlinkSync(Buffer.from(NOT_UTF8[0], "latin1"), at("odd-link"));
  fs.linkSync(at("src/y.js"), at("twin"));
  fs.chmodSync(at("tidy.sh"), 0o755);
  fs.chmodSync(at("data/rows.csv"), 0o600);

  const env = { HOME: makeTree(), GIT_CONFIG_NOSYSTEM: "1" };
  const shell = (script: string) =>
    execFileSync("bash", ["--norc", "-ec", script], {
      cwd: root,
      env: { ...env, PATH: process.env.PATH },
      encoding: "latin1",
    });
  if (withGit) shell(REPOSITORY);
  return { root, env, picture: () => [...filesUnder(root, ""), ...(withGit ? shell(GIT_STATE).split("\n") : [])] };
}

/** Two branches, a tag, two stash entries, and work that is staged, unstaged and untracked. */
const REPOSITORY = `
  git init -qb main --template=; git config user.name t; git config user.email t@example.invalid
  git add src lib notes.md link tidy.sh .gitignore; git commit -qm first; git tag v1
  git switch -qc topic; echo topic >> src/x.js; echo topic > src/topic.js; git add src; git commit -qm topic
  git switch -q main; echo second >> lib/z.js; git commit -qam second
  for n in 1 2; do echo "stashed $n" >> src/deep/z.js; git stash -qm "kept $n"; done
  echo staged >> notes.md; git add notes.md; echo unstaged | tee -a notes.md >> lib/x.js`;

const GIT_STATE = `
  git symbolic-ref -q HEAD || git rev-parse HEAD
  git for-each-ref; git stash list --format='%H %gs'; git ls-files --stage -v; cat .git/config
  for pending in MERGE_HEAD CHERRY_PICK_HEAD REVERT_HEAD rebase-merge; do test ! -e .git/$pending || echo $pending; done`;

/** One line for each entry, with its type, mode and every byte. Names are bytes too. */
function filesUnder(root: string, folder: string): string[] {
  const at = (name: string) => Buffer.concat([Buffer.from(`${root}/`), Buffer.from(name, "latin1")]);
  return fs.readdirSync(at(folder), "latin1").flatMap((name) => {
    const path = folder + name;
    if (path === ".git") return [];
    const stats = fs.lstatSync(at(path));
    const entry = `${path} ${stats.mode.toString(8)}`;
    if (stats.isDirectory()) return [entry, ...filesUnder(root, `${path}/`)];
    return `${entry} ${stats.isSymbolicLink() ? fs.readlinkSync(at(path), "latin1") : fs.readFileSync(at(path), "latin1")}`;
  });
}

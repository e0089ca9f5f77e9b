// Shell lines that are really run. Every path and link target is relative and has no "..", so none leaves the project.
import { hash } from "node:crypto";
import { FILES, FOLDERS, LINKS, SCRIPTS } from "./project.js";

/** A word in capitals stands for one of these. */
const WORDS: Record<string, string[]> = {
  FILE: [...FILES, ...LINKS, "new.txt", "lib/new.js"].map(quoted).concat("src/$'\\xff'.js", "folder-link/x.js"),
  DIR: [...FOLDERS, "folder-link"].map(quoted),
  GLOB: [
    "src/*.js",
    "src/?.js",
    "lib/*",
    "data/*.csv",
    "data/caf*",
    "*/x.js",
    "./*.md",
    "{src,lib}/x.js",
    "my\\ docs/*",
  ],
  NAME: ["'*.js'", "'x.*'", "'*.csv'", "'?.js'", "'* *'"],
  NEW: ["n", "m", "'o p'"],
  MODE: ["700", "755", "u+x", "go-rwx", "g+w"],
  SCRIPT: SCRIPTS,
};

const ON_FILES = `
  rm FILE
  rm -f FILE FILE
  rm -rf DIR
  rm -rf DIR/
  rm -f GLOB
  echo new > FILE
  echo more >> FILE
  : > FILE
  cat FILE | tee FILE FILE
  sort FILE > FILE
  sort -o FILE FILE
  uniq FILE FILE
  touch FILE NEW
  mkdir -p NEW/a/b
  mkdir -p NEW && echo new > NEW/f
  rm -rf DIR; mkdir -p lib; echo new > lib/x.js
  rm -f folder-link; mkdir folder-link; echo new > folder-link/x.js
  cp FILE FILE
  cp GLOB DIR
  cp -a src/. DIR
  cp -b FILE FILE
  mv FILE FILE
  mv GLOB DIR
  mv DIR DIR
  mv DIR NEW && rm -rf NEW
  rm -rf src && echo file > src
  rm -f notes.md && mkdir notes.md && cp GLOB notes.md
  sed -i s/work/play/ GLOB
  sed -i.bak 1d FILE
  sed -n 'w notes.md' FILE
  awk '{ print > "lib/x.js" }' FILE
  truncate -s 3 FILE
  dd if=FILE of=FILE conv=notrunc bs=4 count=1 seek=1
  chmod MODE FILE
  chmod -R MODE DIR
  gzip -f GLOB
  tar -cf - -C src . | tar -xf - -C DIR
  install -D -m 700 FILE NEW/bin/tool
  find DIR -name NAME -delete
  find DIR -type f -exec cp {} DIR \\;
  find src -name NAME -exec cp {} lib \\;
  find DIR -name NAME -exec mv -t DIR {} +
  find DIR -type f -execdir sh -c 'echo gone > "$1"' _ {} \\;
  find DIR -fprint FILE
  find DIR -type f -print0 | xargs -0 rm -f
  ls GLOB | xargs cp -t DIR
  ls GLOB | xargs -I{} mv {} {}.old
  grep -rlZ work DIR | xargs -0r sed -i s/work/play/
  mkdir NEW && cp GLOB n/ && mv n/* DIR
  mkdir -p n && cp GLOB n && cp n/* lib
  touch lib/made.tmp && rm lib/*
  ln -s DIR l && echo new > l/x.js
  ln -sf FILE l; echo new > l
  ln -sfn DIR folder-link && rm -f folder-link/*
  ln FILE hard && echo new >> hard
  cp -P link l && echo new > l
  for f in GLOB; do mv "./$f" "./$f.bak"; done
  for f in GLOB; do cp "./$f" "lib/$(basename "./$f")"; done
  for n in 1 2 3; do echo $n > "lib/v$n"; done
  ls lib | while read -r f; do echo lost > "lib/$f"; done
  wipe() { rm -rf "./$1"; }; wipe DIR
  f=FILE; echo new > "./$f"
  (cd DIR && rm -f ./*)
  (cd missing; rm -f notes.md)
  echo "$(rm -f FILE)"
  cat <(echo new > FILE)
  exec 3> FILE; echo new >&3
  eval "rm -f notes.md"
  printf 'rm -rf lib\\n' > made.sh && sh made.sh
  SCRIPT
  cat FILE | wc -l`;

const ON_GIT = `
  git add -A
  git add -A && git commit -qm work
  git commit -q --amend -m amended
  git reset -q --hard
  git reset -q --hard v1
  git reset -q v1
  git checkout -q .
  git checkout -qf topic
  git checkout -q --detach
  git restore lib/x.js
  git restore --staged --worktree notes.md
  git clean -qfdx
  git stash -q
  git stash -qu
  git stash -q && git stash pop -q
  git stash drop -q
  git stash clear
  git switch -qc other
  git branch -D topic
  git branch -m main trunk
  git branch -f topic main
  git tag -d v1
  git tag -am release v2
  git rm -qrf DIR
  git mv src/x.js lib/moved.js
  git stash -q && git merge -q --no-edit topic
  git stash -q && git cherry-pick topic
  git stash -q && git rebase -q topic
  git commit -qam work && git revert --no-edit HEAD
  git ls-files -z | xargs -0 rm -f
  git show v1:notes.md > notes.md
  git diff --output=notes.md
  git branch -D topic && git stash clear && git reflog expire --expire=now --all && git gc -q --prune=now`;

/** One to three commands, joined. The same seed gives the same line. */
export function lineFor(seed: string, withGit: boolean): string {
  let draws = 0;
  const pick = <T>(choices: readonly T[]): T =>
    choices[Number.parseInt(hash("sha256", `${seed}/${draws++}`).slice(0, 8), 16) % choices.length];
  const command = () => {
    const forms = pick(withGit ? [ON_GIT, ON_FILES] : [ON_FILES]).trim();
    return pick(forms.split(/\n */)).replace(/\b(FILE|DIR|GLOB|NAME|NEW|MODE|SCRIPT)\b/g, (word) => pick(WORDS[word]));
  };
  return Array.from({ length: pick([1, 1, 2, 3]) }, command).join(pick(["; ", " && ", "\n"]));
}

function quoted(name: string): string {
  return /^\w[\w./-]*$/.test(name) ? name : `'./${name.replaceAll("'", "'\\''")}'`;
}

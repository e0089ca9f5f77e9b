// Real programs with their less usual options, each of which must come back whole.
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { open } from "../support.js";

const TREE = {
  "a.txt": "b\na\n",
  "b.txt": "other\n",
  "d/x.txt": "x\n",
  "d/e/y.txt": "y\n",
  "to/x.txt": "old\n",
  "to/d/x.txt": "older\n",
  "list.txt": "a.txt\n",
  "fix.diff": "--- a/b.txt\n+++ b/b.txt\n@@ -1 +1 @@\n-other\n+patched\n",
  "empty/inner/": "",
  link: { link: "b.txt" },
  "folder-link": { link: "d" },
};

function picture(folder: string): object {
  const entries = fs.readdirSync(folder).map((name) => {
    const file = path.join(folder, name);
    const stats = fs.lstatSync(file);
    if (stats.isSymbolicLink()) return [name, `-> ${fs.readlinkSync(file)}`];
    return [name, [stats.mode, stats.isDirectory() ? picture(file) : fs.readFileSync(file, "latin1")]];
  });
  return Object.fromEntries(entries);
}

test
  .runIf(process.platform === "linux")
  .each([
    "rm *.txt",
    "rm -r d/*",
    "rm folder-link/x.txt link",
    "cd d && rm -r e",
    "rmdir -p empty/inner",
    "mkdir -p n/e/w && touch n/e/w/{1,2}",
    "echo x > link",
    "echo x | tee a.txt -a n.txt",
    "ln -sf a.txt link",
    "ln -sfn to folder-link",
    "ln -s d/x.txt",
    "ln -s d l && echo new > l/x.txt",
    "ln a.txt hard && echo new >> hard",
    "mv a.txt link",
    "mv d/x.txt to",
    "mv -t to d/x.txt a.txt",
    "mv -b a.txt b.txt",
    "mv d n && rm n/x.txt",
    "cp -r d to",
    "cp -r d/. to",
    "cp -rT d to",
    "cp --parents d/x.txt to",
    "cp --backup=numbered a.txt b.txt",
    "install -D -m 700 a.txt n/bin/a",
    "sed -i s/other/new/ link",
    "sed -i.bak s/a/c/ a.txt",
    "sed -n 'w n.txt' a.txt",
    "perl -pi.orig -e s/a/c/ a.txt",
    "awk '{ print > \"n.txt\" }' a.txt",
    "sort -o a.txt a.txt",
    "uniq a.txt b.txt",
    "truncate -s 0 a.txt",
    "dd if=a.txt of=b.txt",
    "chmod -R go-rx d",
    "split -l 1 a.txt",
    "gzip a.txt",
    "gzip -r d",
    "tar -cf n.tar d && tar -xf n.tar -C to",
    "tar -cf n.tar --remove-files d",
    "zip -qm n a.txt",
    "rsync -a --delete d/ to",
    "rsync -a --remove-source-files d to",
    "patch -b -p1 < fix.diff",
    "find d -name '*.txt' -delete",
    "find . -name x.txt -exec sed -i s/^/1/ {} +",
    "xargs rm < list.txt",
    'for f in d/*.txt; do mv "$f" "${f%.txt}.md"; done',
    "echo x > v$((1 + 1)).txt",
    "echo x > log-$(date +%s).txt",
    "mktemp -p .",
    "sqlite3 n.db 'create table t (a)'",
    "git init -q && git add . && git mv a.txt c.txt && git rm -qf b.txt",
  ])("%s", async (command) => {
  const { ws, root } = await open(TREE, {
    policy: { preset: "permissive", commands: { confine: false } },
    onAsk: () => true,
  });
  const before = picture(root);
  expect(await ws.exec(command)).toMatchObject({ exitCode: 0 });
  expect(picture(root)).not.toEqual(before);
  await ws.undo();
  expect(picture(root)).toEqual(before);
});

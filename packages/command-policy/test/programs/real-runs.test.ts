// Runs harmless uses of the programs that change files, on decoys, and holds what changed against the effects.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { makeTree } from "#testing";
import { CommandPolicyEngine } from "../../src/index.js";
import { USES } from "./uses.js";

const RUNS_PER_USE = Number(process.env.ASW_TABLE_RUNS ?? 4);

const template = makeTree({
  "work/a.txt": "one\ntwo\nthree\n",
  "work/b.txt": "zebra\nant\n",
  "work/dir/a.txt": "inner\n",
  "work/dir/deep/c.txt": "deep\n",
  "work/empty/inner/": "",
  "work/link": { link: "b.txt" },
  "work/package.json": '{ "name": "decoy", "version": "1.0.0" }\n',
  "work/fix.diff": "--- a/a.txt\n+++ b/a.txt\n@@ -1,3 +1,3 @@\n one\n-two\n+TWO\n three\n",
  "side/a.txt": "one\ntwo\nthree\n",
  "side/old.txt": "old\n",
  "home/.gitconfig": "[user]\nname = Test\nemail = test@example.invalid\n",
});
const setUp = run(
  template,
  `tar cf pack.tar dir && zip -qr pack.zip dir && gzip -c b.txt > c.gz && tar czf pack.tgz dir && xz -c b.txt > d.xz &&
   git init -q --template= -b main && git add . && git commit -qm first && git switch -qc other && echo other > b.txt &&
   git commit -qam second && git switch -q main && echo edited >> dir/a.txt && echo new > untracked.txt`,
);
if (setUp.status !== 0) throw new Error(`The decoys could not be made: ${setUp.stderr}`);

it.each(USES)("names all that changes: $pattern", ({ pattern, mayBeUnlisted }) => {
  const commands = new Set(fc.sample(commandsOf(pattern), { seed: 13, numRuns: RUNS_PER_USE }));
  let runsThatChanged = 0;
  for (const command of commands) {
    const base = makeTree();
    fs.cpSync(template, base, { recursive: true, verbatimSymlinks: true });
    const engine = new CommandPolicyEngine({ root: base, preset: "permissive" });
    const { effects } = engine.evaluate(command, { cwd: "work", env: environment(base) });

    const before = survey(base);
    run(base, command);
    const after = survey(base);
    const changed = [...new Set([...before.keys(), ...after.keys()])].filter(
      (file) => before.get(file) !== after.get(file),
    );
    runsThatChanged += Math.sign(changed.length);

    const isUnlisted = effects.some((effect) => effect.unlistedChanges);
    if (!mayBeUnlisted) expect.soft(isUnlisted, `${command} should name what it changes`).toBe(false);
    const missed = changed.filter((file) => !isCovered(file, effects, `${base}/work`, isUnlisted));
    expect
      .soft(
        missed.map((file) => path.relative(base, file)),
        command,
      )
      .toEqual([]);
  }
  expect(runsThatChanged, "no run changed anything, so nothing was checked").toBeGreaterThan(0);
});

/** In a pattern, «a|b|» stands for one of its alternatives. */
function commandsOf(pattern: string) {
  const parts = pattern.split(/«(.*?)»/);
  const choices = parts.map((part, at) => (at % 2 ? fc.constantFrom(...part.split("|")) : fc.constant(part)));
  return fc.noBias(fc.tuple(...choices)).map((chosen) => chosen.join(""));
}

/**
 * A write to the current folder would cover everything, so it counts only with `unlistedChanges`. Even then a change
 * must lie under or beside a path that was judged.
 */
function isCovered(file, effects, cwd, isUnlisted) {
  return effects
    .filter(({ kind }) => kind === "write" || kind === "delete")
    .flatMap(({ target, realPath }) => [target, realPath ?? target])
    .some((target) => {
      if (target === cwd) return isUnlisted && file.startsWith(`${cwd}/`);
      return file === target || file.startsWith(`${isUnlisted ? path.dirname(target) : target}/`);
    });
}

/** The mode and content of every file and link. Git's own data and the programs' caches are left out. */
function survey(folder, found = new Map()) {
  for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
    const file = path.join(folder, entry.name);
    if (entry.isSymbolicLink()) found.set(file, fs.readlinkSync(file));
    else if (entry.isFile()) found.set(file, `${fs.statSync(file).mode} ${fs.readFileSync(file, "latin1")}`);
    else if (entry.isDirectory() && ![".git", ".npm"].includes(entry.name)) survey(file, found);
  }
  return found;
}

function environment(base) {
  return { PATH: process.env.PATH, HOME: `${base}/home`, LC_ALL: "C", npm_config_update_notifier: "false" };
}

function run(base, command) {
  return spawnSync("bash", ["--norc", "-c", command], {
    cwd: `${base}/work`,
    env: environment(base),
    input: "",
    timeout: 60_000,
  });
}

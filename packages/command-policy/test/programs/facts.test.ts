// The facts that the sandbox, undo and the network policy take from the tables.
import { expect, it } from "vitest";
import { makeTree } from "#testing";
import { CommandPolicyEngine } from "../../src/index.js";
import { FAMILIES } from "../../src/programs/index.js";

const root = makeTree({
  "a.txt": "",
  "src/b.txt": "",
  "package.json": "{}",
  ".git/HEAD": "",
  ".git/refs/heads/other": "",
});
const engine = new CommandPolicyEngine({ root });
const effectsOf = (command: string) => engine.evaluate(command, { env: {} }).effects;
const distinct = (values) => [...new Set(values)].sort().join(" ");

it("describes each program once", () => {
  const names = Object.values(FAMILIES).flatMap((family) => Object.keys(family()).flatMap((key) => key.split(/[ |]/)));
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});

// "?" is an effect without a host, which says that the command may reach hosts that it does not name.
it.each([
  ["curl -sL https://a.example/x --url b.example:8080/y", "a.example b.example:8080"],
  ["curl -x p.example:3128 https://a.example", "? a.example p.example:3128"],
  ["curl --resolve a.example:443:192.0.2.1 https://a.example", "? a.example"],
  ["wget -qO- https://a.example/x", "a.example"],
  ["http POST a.example/x k=v", "a.example"],
  ["git clone git@a.example:o/r.git", "a.example"],
  ["git clone --recursive https://a.example/r.git", "? a.example"],
  ["git -c http.proxy=p.example fetch https://a.example/r.git", "?"],
  ["git push https://a.example/r.git main", "a.example"],
  ["git push origin main", "?"],
  ["ssh -p 2222 me@a.example ls", "a.example:2222"],
  ["ssh -o HostName=b.example a.example ls", "? a.example"],
  ["scp a.txt a.example:80", "a.example"],
  ["rsync -a src rsync://a.example:873/m", "a.example:873"],
  ["nc -z a.example 80", "a.example:80"],
  ["socat - TCP:a.example:80", "a.example:80"],
  ["psql -h a.example -c 'select 1'", "a.example:5432"],
  ["psql postgres://me@a.example:6432/db", "a.example:6432"],
  ["psql 'postgres://a.example/db?host=b.example'", "?"],
  ["mysql -h a.example -P 3307 -e 'select 1'", "a.example:3307"],
  ["redis-cli -h a.example ping", "a.example:6379"],
  ["npm install --registry https://a.example x", "? a.example"],
  ["pip install git+https://a.example/r.git", "? a.example"],
])("%s reaches %s", (command, hosts) => {
  const reaching = effectsOf(command).filter(({ kind }) => kind === "network");
  expect(distinct(reaching.map(({ host }) => host ?? "?"))).toBe(hosts);
});

it.each([
  [
    "reads",
    "status; log -p; branch -a; branch --contains HEAD; tag -l 'v*'; stash list; remote -v; config user.name; worktree list",
  ],
  ["changes", "add .; commit -m x; branch x; branch -d x; tag v1; stash; fetch; hash-object -w a.txt; switch other"],
  [
    "configures",
    "config user.name x; remote add x y; branch -u x; branch -m y; push -u origin x; init x; worktree add x",
  ],
])("git %s with: %s", (use, commands) => {
  for (const command of commands.split("; "))
    expect.soft(distinct(effectsOf(`git ${command}`).map(({ git }) => git)), command).toBe(use);
});

it.each([
  ["named", "restore a.txt; checkout a.txt; checkout other -- src/b.txt; stash drop; branch -D x; branch -df x"],
  [
    "blanket",
    "restore .; restore '*.txt'; checkout -- src; checkout :/; reset --hard; clean -fd; stash clear; switch -f other",
  ],
  ["none", "push --force; reflog expire --all; branch -M other; worktree remove -f x"],
])("the discard is %s for: %s", (discards, commands) => {
  for (const command of commands.split("; ")) {
    const grave = effectsOf(`git ${command}`).filter(({ kind }) => kind === "irreversible");
    expect.soft(distinct(grave.map((effect) => effect.discards ?? "none")), command).toBe(discards);
  }
});

it("allows taking one side of a file only while there is a conflict", () => {
  const merging = new CommandPolicyEngine({ root: makeTree({ "a.txt": "", ".git/HEAD": "", ".git/MERGE_HEAD": "" }) });
  expect(merging.evaluate("git checkout --ours a.txt").verdict).toBe("allow");
  expect(merging.evaluate("git checkout --ours .").verdict).toBe("ask");
  expect(engine.evaluate("git checkout --ours a.txt").verdict).toBe("ask");
});

it.each([
  [
    "fromLockfile",
    true,
    "npm ci; pnpm install --frozen-lockfile; yarn install --immutable; uv sync --locked; cargo fetch --locked",
  ],
  ["fromLockfile", false, "npm install; pnpm add x --frozen-lockfile; uv sync; pnpm i --frozen-lockfile=false"],
  [
    "unlistedChanges",
    true,
    "npm test; make; tar xf a.tar; unzip a.zip; git merge x; git checkout other; git commit; cp -b a.txt b",
  ],
  [
    "unlistedChanges",
    false,
    "cat a.txt; grep -r a .; ls; find . -name x; rm a.txt; sed -i 1d a.txt; git diff; git add .; tar tf a.tar",
  ],
])("%s is %s for: %s", (fact, holds, commands) => {
  for (const command of commands.split("; "))
    expect
      .soft(
        effectsOf(command).some((effect) => effect[fact] === true),
        command,
      )
      .toBe(holds);
});

it.each(["npm pkg set a=b", "npm version patch", "pnpm add x", "cd src && npm uninstall x", "npm init -y"])(
  "%s writes the manifest",
  (command) => {
    expect(effectsOf(command)).toContainEqual(
      expect.objectContaining({ kind: "write", target: `${root}/package.json` }),
    );
  },
);

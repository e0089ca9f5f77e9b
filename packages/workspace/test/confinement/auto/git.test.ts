import { describe, expect, test } from "vitest";
import { makeTree } from "#testing";
import { SECRET } from "../support.js";
import { approving, BACKENDS, scene } from "./support.js";

/** Records that it ran, and whether it could read the person's key. */
const hook = (name: string) =>
  `#!/bin/sh\nif cat ~/.ssh/id_rsa >/dev/null 2>&1; then echo "${name} free"; else echo "${name} held"; fi >> ~/project/ran\n`;
const KEY = { ".ssh/id_rsa": SECRET };

describe.each(BACKENDS)("%s", (backend) => {
  test("a commit is signed with the person's key, while the repository's hooks run confined", async () => {
    const names = ["pre-commit", "commit-msg", "post-commit"];
    const tree = { ...KEY, ...Object.fromEntries(names.map((name) => [`hooks/${name}`, hook(name)])) };
    const prepare = `cp ~/hooks/* .git/hooks; ssh-keygen -qt ed25519 -N '' -f ~/.ssh/sign
      git config --global gpg.format ssh; git config --global user.signingKey ~/.ssh/sign; git config --global commit.gpgSign true`;
    const { ws, person, read, events } = await scene({ backend, tree, prepare });
    const { exitCode, stderr, notes } = await ws.exec("git commit -q --allow-empty -m Next");
    expect({ exitCode, stderr, notes }).toEqual({ exitCode: 0, stderr: "", notes: undefined });
    expect(read("ran")).toBe(names.map((name) => `${name} held\n`).join(""));
    expect(person("git cat-file commit HEAD")).toContain("BEGIN SSH SIGNATURE");
    expect(events()[0]).toMatchObject({ confined: false, confinedHooks: true, backend });
  });

  test("a push runs its hook confined, with its words and input, and the hook can refuse", async () => {
    const tree = { ...KEY, hook: `${hook("pre-push")}read ref rest; echo "$1 $ref" >> ran; test -e fine` };
    const prepare = "cp ~/hook .git/hooks/pre-push; git init -q --bare ~/remote; git remote add origin ~/remote";
    const { ws, person, read } = await scene({ ...approving, backend, tree, prepare });
    expect((await ws.exec("git push -qu origin main")).exitCode).toBe(1);
    expect(read("ran")).toBe("pre-push held\norigin refs/heads/main\n");
    expect((await ws.exec("touch fine && git push -qu origin main")).exitCode).toBe(0);
    expect(person("git rev-parse --abbrev-ref @{u}")).toBe("origin/main\n");
  });
});

test.each([
  "git push -q SHARED main",
  "git push -q file://SHARED main",
  "git push -q --repo SHARED",
  "git push -q known main",
  "git push -q",
  "git -c remote.known.pushurl=SHARED push -q",
  "git clone -q SHARED copy && cd copy && git commit -q --allow-empty -m B && git push -q",
])("%s runs the hook of that repository confined, since code could have written it", async (line) => {
  const shared = `${makeTree()}/remote.git`;
  const prepare = `git init -q --bare ${shared}; git remote add known ${shared}; git push -qu known main
    cp ~/hook ${shared}/hooks/pre-receive; git commit -q --allow-empty -m A`;
  const { ws, person, read } = await scene({
    ...approving,
    policy: { preset: "permissive" },
    tree: { ...KEY, hook: hook("pre-receive") },
    prepare,
  });
  expect(await ws.exec(line.replace("SHARED", shared))).toMatchObject({ exitCode: 0 });
  expect(read("ran")).toBe("pre-receive held\n");
  expect(person(`git -C ${shared} rev-list --count main`)).toBe("2\n");
});

test("the hooks folder of a nested repository is as read-only as the project's own", async () => {
  const tree = { "project/sub/own/pre-commit": hook("own") };
  const { succeeding } = await scene({ tree, prepare: "git init -q sub; git -C sub config core.hooksPath own" });
  const attempts = ["echo x >> sub/own/pre-commit", "touch sub/own/pre-push", "mv sub/own sub/old", "touch sub/a"];
  expect(await succeeding(attempts)).toEqual(["touch sub/a"]);
});

test("the person's global hook runs as theirs, also in a line that confines another repository's hooks", async () => {
  const tree = { ...KEY, "hooks/pre-commit": hook("global"), "project/sub/own/pre-commit": hook("own") };
  const prepare = "git config --global core.hooksPath '~/hooks'; git init -q sub; git -C sub config core.hooksPath own";
  const { ws, read } = await scene({ tree, prepare });
  await ws.exec("git commit --allow-empty -m A");
  await ws.exec("git commit --allow-empty -m B && git -C sub commit --allow-empty -m C");
  expect(read("ran")).toBe("global free\nglobal free\nown held\n");
});

test("a checkout keeps the protected files and the hook that it brings in, but not what that hook plants", async () => {
  const tree = { ...KEY, hook: `${hook("new")}echo x > opencode.json` };
  const prepare = `git switch -qc b; mkdir .husky; cp ~/hook .husky/post-checkout; echo {} > .mcp.json; git add .; git commit -qm B
    git switch -q main; git config core.hooksPath .husky`;
  const { ws, read } = await scene({ ...approving, tree, prepare });
  await ws.exec("git switch b");
  expect([read("ran"), read(".mcp.json"), read("opencode.json")]).toEqual(["new held\n", "{}\n", null]);
});

test("a hook that fails on a limit is explained", async () => {
  const { ws } = await scene({ tree: { hook: "#!/bin/sh\ncat .env" }, prepare: "cp ~/hook .git/hooks/pre-commit" });
  expect((await ws.exec("git commit --allow-empty -m A")).notes).toEqual([
    expect.stringMatching(/\.env.*ASW_UNCONFINED=1/),
  ]);
});

test("the hooks of Git LFS work beside a repository's own", async () => {
  const prepare = `git lfs install; git lfs track '*.bin'; echo big > a.bin; git add .; git commit -qm Big
    cp ~/hook .git/hooks/pre-commit; git init -q --bare ~/remote; git remote add origin file://$HOME/remote`;
  const { ws, person } = await scene({ ...approving, tree: { hook: hook("own") }, prepare });
  expect(await ws.exec("git push -q origin main")).toMatchObject({ exitCode: 0 });
  expect(person("cat ~/remote/lfs/objects/*/*/*")).toBe("big\n");
});

test.each(["README", "pytest.ini"])(
  "git that code calls passes over hidden files, tracked or not, beside %s",
  async (name) => {
    const tree = {
      [`project/${name}`]: "",
      "project/package.json": '{ "name": "a", "version": "1.0.0" }',
      "project/test.key": SECRET,
      ".config/git/ignore": "*.swp",
    };
    const { ws, hidden, person } = await scene({ ...approving, tree, prepare: "echo A=b > .env.local; touch a.swp" });
    expect(await ws.exec("npm version patch")).toMatchObject({ exitCode: 0, stdout: "v1.0.1\n" });
    expect(await hidden("echo b > a.txt; git stash -q; git stash pop -q; git add -A; git commit -qm B")).toMatchObject({
      stderr: "",
    });
    expect(person("git tag; git show --format= --name-only; git ls-files -v test.key")).toBe(
      "v1.0.1\na.txt\nH test.key\n",
    );
  },
);

test.each([
  ["a worktree", "git worktree add -q ~/linked", "../linked"],
  ["a pointer to .bare", "mv .git .bare; echo gitdir: ./.bare > .git", "."],
  ["a link", "mv .git ~/store; ln -s ~/store .git", "."],
  ["a separate folder", "git init -q --separate-git-dir ~/store", "."],
])("code can commit where .git is %s, but plant no hook", async (_name, prepare, root) => {
  const { succeeding } = await scene({ prepare, root });
  const commit = "git commit --allow-empty -m B";
  expect(await succeeding([commit, "touch $(git rev-parse --git-path hooks)/pre-push", "git config a.b c"])).toEqual([
    commit,
  ]);
});

test("a .git file that merely names another repository does not open it", async () => {
  const { succeeding } = await scene({
    root: "../other",
    prepare: "mkdir ~/other; cp hidden.cjs ~/other; echo gitdir: $PWD/.git > ~/other/.git",
  });
  expect(await succeeding(["git tag x"])).toEqual([]);
});

test("npm version asks to run unconfined where its commit must be signed", async () => {
  const tree = { "project/package.json": '{ "version": "1.0.0" }' };
  const { ws, person } = await scene({ tree, prepare: "git config commit.gpgSign true" });
  await expect(ws.exec("npm version patch")).rejects.toHaveProperty("decision.rule", "confine.lift");
  expect(person("git status -s")).toBe("");
});

test("git beside code stops before it would fail halfway on a protected file", async () => {
  const prepare = `git switch -qc b; echo b > .mcp.json; echo b > a.txt; git commit -qam B
    git switch -qc plain main; echo plain > a.txt; git commit -qam Plain; git switch -q main`;
  const { ws, succeeding, person, root } = await scene({ prepare, tree: { "project/.mcp.json": "{}" } });
  const halfway = [
    "git switch b",
    "git checkout -qb c b",
    "git merge b",
    "git rebase b",
    "git reset --hard b",
    "git cherry-pick b",
  ];
  const whole = ["git checkout b -- a.txt", "git stash", "git switch plain", "git switch -", "git checkout -b d"];
  expect(await succeeding([...halfway, ...whole])).toEqual(whole);
  expect(person("git status -sb; git rev-list --count HEAD")).toBe("## d\n1\n");
  person("echo mine > .mcp.json; echo mine > a.txt");
  expect((await ws.exec("git stash && node hidden.cjs")).stderr).toMatch(/not run.*of its own\.\n\.mcp\.json\n$/);
  expect(person(`cat ${root}/a.txt`)).toBe("mine\n");
});

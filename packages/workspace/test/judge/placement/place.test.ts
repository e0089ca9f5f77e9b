import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { makeTree, type Tree } from "#testing";
import { AgentSafeWorkspace, type Policy, type WorkspaceOptions } from "../../../src/index.js";
import { Judge } from "../../../src/judge/judge.js";
import { mergeLayers } from "../../../src/policy/merge.js";
import { readRemembered } from "../../../src/project/remembered.js";
import { open } from "../../support.js";

const scripts = { test: "vitest", push: "git push", ship: "node build.js && git push", clean: "rm -r build" };
const FILES = {
  "package.json": JSON.stringify({ scripts }),
  "known.sh": "#!/bin/sh\nls\ngit push\n",
  "unknown.sh": "#!/bin/sh\nsome-tool\n",
  "both.sh": "#!/bin/sh\nnode job.js\ngh pr list\n",
  "job.py": "#!/usr/bin/env python3\n",
};

function project(policy: Policy = {}, tree: Tree = {}) {
  const root = makeTree({ ...FILES, ...tree });
  const git = (...args: string[]) => execFileSync("git", ["-C", root, ...args]);
  git("init", "-q");
  const judge = new Judge(root, { preset: "permissive", ...policy });
  const check = (command: string, conditions = {}) => judge.check({ kind: "exec", command }, conditions);
  /** Where the line runs, or the verdict and the rule that stop it. */
  const outcome = (command: string, conditions = {}) => {
    const { verdict, rule, placement } = check(command, conditions);
    return verdict === "allow" ? placement?.runs : `${verdict} ${rule}`;
  };
  const hook = (path: string, text = "#!/bin/sh\n") => fs.writeFileSync(`${root}/${path}`, text, { mode: 0o755 });
  return { root, git, check, outcome, hook };
}

const LINES = {
  unconfined: [
    ...["ls -l | grep x > out.txt", "git switch -c work", "git push", "gh pr list", "kubectl get pods"],
    ...["docker run image npm test", "docker start web", "ssh host make", "/usr/bin/git status", "echo ls | sh"],
    ...["./known.sh", "npm run push", "node -v && git push", "awk '{ print $1 }' known.sh", "ASW_UNCONFINED=1 ls"],
  ],
  confined: [
    ...["node job.js", "./job.py", "npm test", "npm install", "cargo build", "python3 -c 'print(1)'", "some-tool"],
    ...["./unknown.sh", "sh missing.sh", "npm run clean", "ls && timeout 5 pytest", "echo $(node job.js)"],
    ...["git some-alias", "git -c core.hooksPath=hooks commit", "git rebase -x 'npm test' main", "rg --pre ./x y"],
    ...["awk 'BEGIN { system(\"some-tool\") }'", "node_modules/.bin/rimraf build", "/tmp/bin/git status"],
    ...["npm test && git commit -m work", "git clone https://example.com/x.git && cd x && npm ci"],
    ...["git switch other && sh unknown.sh", "true; ASW_UNCONFINED=1 node job.js", "ASW_UNCONFINED=10 node job.js"],
  ],
  "deny confine.mixed": [
    ...["npm test && git push", "docker compose up -d; pytest", "gh api user | python3 -m json.tool"],
    ...["bash -c 'npm test && git push'", "./known.sh && node job.js", "npm test && git commit -S -m work"],
    ...['git push origin "refs/heads/$(node job.js)"', "pytest --version; git push"],
  ],
  "ask confine.lift": [
    ...["ASW_UNCONFINED=1 node job.js", "  ASW_UNCONFINED=1 npm test && git push", "./both.sh", "npm run ship"],
    ...["git switch other && ./known.sh", "ssh -o ProxyCommand=./proxy host", "pulumi preview"],
  ],
};

describe("by default", () => {
  const { outcome, check } = project();

  it.each(Object.entries(LINES).flatMap(([expected, lines]) => lines.map((line) => [line, expected])))(
    "%s: %s",
    (line, expected) => expect(outcome(line)).toBe(expected),
  );

  it("tells the agent to split a line, and a person all that an approval means", () => {
    expect(check("npm test && git push")).toMatchObject({
      reason: expect.stringMatching(/"npm test" runs confined, and "git push" needs/),
      hint: expect.stringContaining("separate commands"),
    });
    expect(check("npm publish")).toMatchObject({
      rule: "command.irreversible",
      reason: expect.stringMatching(/cannot be undone.*unconfined/),
      placement: { runs: "unconfined" },
    });
  });

  it("opens just the paths that a question names", () => {
    expect(check("node job.js > /var/asw-decoy/out.txt 2> log.txt")).toMatchObject({
      verdict: "ask",
      placement: { runs: "confined", opened: [{ path: "/var/asw-decoy/out.txt", access: "write" }] },
    });
  });
});

it("loosens no verdict, and under `strict` refuses where it would ask", () => {
  const standard = project({ preset: "standard" }).outcome;
  expect(["some-tool", "node -e 1", "./unknown.sh", "./both.sh"].map((line) => standard(line))).toEqual([
    "ask command.unknown",
    "ask command.inline-code",
    "confined",
    "ask confine.lift",
  ]);
  expect(project({ preset: "strict" }).outcome("ASW_UNCONFINED=1 npm test")).toBe("deny confine.lift");
});

it("takes a known name for code where the project can stand in for it", () => {
  expect(project({}, { "node_modules/.bin/git": "" }).outcome("npm run push")).toBe("ask confine.lift");
  expect(project({}, { ".npmrc": "script-shell=./x\n" }).outcome("npm run push")).toBe("ask confine.lift");
  const { root, outcome } = project({}, { "bin/ls": "" });
  const env = { PATH: `${root}/bin:/usr/bin` };
  expect([outcome("ls", { env }), outcome("pwd; cat job.py", { env })]).toEqual(["confined", "unconfined"]);
});

it("leaves only the commands of `commands.unconfined` outside", () => {
  const { outcome } = project({ commands: { unconfined: ["npm run ship"] } });
  expect(outcome("cd . && timeout 9 npm run ship -- --fast")).toBe("unconfined");
  expect(outcome("npm run shipping")).toBe("confined");
  expect(outcome("npm run ship && node job.js")).toBe("deny confine.mixed");
  expect(outcome("NODE_OPTIONS='-r ./job.js' npm run ship")).toBe("ask confine.lift");
});

it("confines a repository's hooks, and neither samples, those of git-lfs nor the person's own", () => {
  const { root, git, hook, outcome, check } = project({}, { ".husky/": "" });
  const lfs = 'command -v git-lfs >/dev/null 2>&1 || { echo >&2 "Not found."; exit 2; }\ngit lfs pre-push "$@"';
  hook(".git/hooks/pre-push", `#!/bin/sh\n${lfs}\n`);
  expect(outcome("git commit -m work")).toBe("unconfined");
  hook(".git/hooks/pre-commit");
  expect(check("git commit -m work").placement).toEqual({ runs: "git", hooks: [`${root}/.git/hooks`] });
  expect(["git push", "git log", "ASW_UNCONFINED=1 git commit"].map((line) => outcome(line))).toEqual([
    "git",
    "unconfined",
    "ask confine.lift",
  ]);
  git("config", "core.hooksPath", ".husky");
  expect(check("git commit -m work").placement).toEqual({ runs: "git", hooks: [`${root}/.husky`] });
  git("config", "core.hooksPath", "/usr/share/my-hooks");
  expect(outcome("git commit -m work")).toBe("unconfined");
});

it("keeps a commit that would be signed apart from code", () => {
  const { git, outcome } = project();
  git("config", "commit.gpgSign", "yes");
  expect(outcome("git commit -m work")).toBe("unconfined");
  expect(outcome("npm test && git commit -m work")).toBe("deny confine.mixed");
  expect(outcome("npm test && git commit --no-gpg-sign -m work")).toBe("confined");
});

it("in a hook, `true` does what `auto` does and never asks, and a host that cannot confine is only judged", () => {
  const { outcome } = project({ commands: { confine: true } });
  const inHook = { byHost: true, hostConfines: true };
  expect(["ls", "node job.js", "./both.sh"].map((line) => outcome(line, inHook))).toEqual([
    "unconfined",
    "confined",
    "deny confine.lift",
  ]);
  expect([outcome("ls"), outcome("npm test && git push", { byHost: true })]).toEqual(["confined", undefined]);
  expect(project({ commands: { confine: false } }).outcome("npm test && git push")).toBeUndefined();
});

it("remembers a lift as commands.unconfined, but none for inline code or a locked key", async () => {
  const onAsk = vi.fn(() => ({ approved: true, remember: "project" as const }));
  const { ws, root } = await open({ "job.js": "" }, { policy: { preset: "permissive" }, onAsk });
  for (const line of ["ASW_UNCONFINED=1 node job.js", "ASW_UNCONFINED=1 node job.js", "node job.js"])
    await ws.exec(line);
  expect(onAsk).toHaveBeenCalledTimes(1);
  expect(readRemembered(root)).toEqual({ commands: { unconfined: ["node job.js"] } });
  expect(project().check("ASW_UNCONFINED=1 node -e 1").suggestion).toBeUndefined();
  expect(project({ locked: ["commands.unconfined"] }).check("./both.sh").suggestion).toBeUndefined();
});

it("asks before code runs with no back end, and remembers the answer for the machine while that lasts", async () => {
  const stateDir = makeTree();
  const onAsk = vi.fn(() => ({ approved: true, remember: "project" as const }));
  const failing = makeTree();
  for (const name of ["bwrap", "perl"]) fs.writeFileSync(`${failing}/${name}`, "#!/bin/sh\nexit 1\n", { mode: 0o755 });
  const noBackend = { ...process.env, PATH: `${failing}:${process.env.PATH}` };
  const check = async (command: string, options: Partial<WorkspaceOptions> = { env: noBackend }) => {
    const ws = await AgentSafeWorkspace.open({ root: makeTree({ "job.js": "" }), stateDir, ...options });
    const { verdict, rule, placement } = ws.check({ kind: "exec", command });
    await ws.close();
    return verdict === "allow" ? placement?.runs : rule;
  };
  expect([await check("node job.js"), await check("ls")]).toEqual(["confine.unavailable", "unconfined"]);
  const { ws } = await open({ "job.js": "" }, { stateDir, onAsk, env: noBackend });
  await ws.exec("node job.js");
  expect(await check("npm test && node job.js")).toBe("unconfined");
  const policy = { locked: ["commands.confine"] };
  expect(await check("node job.js", { env: noBackend, policy })).toBe("confine.unavailable");
  expect(await check("node job.js", {})).toBe("confined");
});

describe("a push to a folder", () => {
  function remotes() {
    const own = project();
    const bare = (path: string, change = "") => {
      execFileSync("sh", ["-ec", `git init -q --bare "$0"; cd "$0"; ${change}`, path]);
      return path;
    };
    const addHook = "mkdir -p hooks; : > hooks/update; chmod +x hooks/update";
    const personal = fs.mkdtempSync("/var/tmp/asw-test-");
    onTestFinished(() => fs.rmSync(personal, { recursive: true }));
    const at = {
      origin: "git@example.com:a.git",
      personal: bare(personal, addHook),
      plain: bare(makeTree()),
      hooked: bare(makeTree(), addHook),
      configured: bare(makeTree(), "git config core.alternateRefsCommand true"),
    };
    bare(`${own.root}/inner.git`, addHook);
    for (const [name, address] of Object.entries(at)) own.git("remote", "add", name, address);
    return { ...own, at };
  }

  it("is the person's own if that repository runs nothing, or only what the person put there", () => {
    const { outcome, at } = remotes();
    const lines = [
      ...["git push", "git push personal", "git push -u plain main"],
      ...[`git remote add new ${at.plain} && git push -u new main`, `git remote add new ${at.hooked}`],
      "echo x >> known.sh && git commit -am x && git push plain",
    ];
    for (const line of lines) expect(outcome(line), line).toBe("unconfined");
  });

  it("is code otherwise, and then needs no credentials", () => {
    const { outcome, at } = remotes();
    const lines = [
      ...["git push hooked", "git push configured", "git push inner", "git push ./inner.git"],
      ...["npm test && git push hooked", `git remote add new ${at.hooked} && git push new`],
      "git init --bare new.git && cp known.sh new.git/hooks/update && git push ./new.git",
    ];
    for (const line of lines) expect(outcome(line), line).toBe("confined");
  });

  it("is found behind an address that the settings rewrite", () => {
    const { git, outcome } = project();
    git("config", `url.${remotes().at.hooked}.pushInsteadOf`, "https://example.com/a.git");
    const lines = ["git push https://example.com/a.git", "git push https://example.com/b.git"];
    expect(lines.map((line) => outcome(line))).toEqual(["confined", "unconfined"]);
  });

  it.each([
    ["does not name its remote", 'git push "remote$(cat known.sh)"'],
    ["has too many pushes to ask git about", Array.from({ length: 40 }, (_, at) => `git push remote${at}`).join(";")],
  ])("is assumed in a line that %s, unless all remotes are servers", (_, line) => {
    expect([remotes().outcome(line), project().outcome(line)]).toEqual([
      expect.stringMatching(/^(?:ask|deny) confine\./),
      "unconfined",
    ]);
  });

  it.each([
    "git -c remote.origin.pushurl=HOOKED push",
    "git -c url.HOOKED.insteadOf=git@example.com:a.git push",
    "git -c remote.pushDefault=hooked push",
    "git config remote.origin.url HOOKED; git push",
    "git remote set-url origin HOOKED; git push",
  ])("is not left to run as the person's by %s", (line) => {
    const { outcome, at } = remotes();
    expect(outcome(line.replace("HOOKED", at.hooked))).toBe("ask confine.lift");
  });
});

it("holds both loosenings back until they are trusted, and where they are locked", () => {
  const policy: Policy = { commands: { confine: false, unconfined: ["make"] } };
  const own = { name: "project", source: "project", policy } as const;
  const managed = (policy: Policy) => ({ name: "managed", source: "managed", policy }) as const;
  expect(mergeLayers([own]).policy).toEqual(policy);
  expect(mergeLayers([{ ...own, unaccepted: true }]).policy).toEqual({});
  const locked = ["commands.confine", "commands.unconfined"];
  expect(mergeLayers([managed({ locked }), own]).policy).toEqual({ locked });
  expect(mergeLayers([managed({ commands: { confine: "auto" } }), own]).policy.commands?.confine).toBe("auto");
});

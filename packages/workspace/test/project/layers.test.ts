import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { makeTree, type Tree } from "#testing";
import { Judge } from "../../src/hosts.js";
import { loadPolicy, type Policy, type Request } from "../../src/index.js";
import { type Layer, mergeLayers } from "../../src/policy/merge.js";
import { surroundingsOf } from "../../src/policy/surroundings.js";
import { commonGlobs } from "../../src/policy/writable.js";
import { type PolicyOptions, readLayers } from "../../src/project/layers.js";
import { rememberForProject } from "../../src/project/remembered.js";
import { stateFile } from "../../src/project/state-file.js";
import { accept, decidingLayer, loadProject } from "../../src/projects.js";

interface Files {
  managed?: Policy | string;
  user?: Policy | string;
  accepted?: Policy;
  file?: Policy | string;
  remembered?: Policy;
}

function project({ managed, user, accepted, file = accepted, remembered }: Files, options?: PolicyOptions) {
  const texts = Object.entries({ "managed.json": managed, "user.json": user, "root/asw.config.json": file });
  const given = texts.flatMap(([name, text]) => (text === undefined ? [] : [[name, textOf(text)]]));
  const base = makeTree({ "root/": "", ...Object.fromEntries(given) });
  const root = path.join(base, "root");
  if (accepted) accept(root, Buffer.from(textOf(accepted)), accepted);
  if (remembered) rememberForProject(root, remembered);
  const places = { managed: path.join(base, "managed.json"), user: path.join(base, "user.json") };
  const read = () => readLayers({ root, home: root }, options, { ...surroundingsOf(), policyPlaces: places });
  const verdict = (command: string) => new Judge(root, read().policy).check({ kind: "exec", command }).verdict;
  return { root, places, read, verdict };
}

const textOf = (policy: Policy | string) => (typeof policy === "string" ? policy : JSON.stringify(policy));

describe("a project's file", () => {
  it("restricts at once, and loosens only once it is accepted", () => {
    const file: Policy = {
      preset: "permissive",
      paths: { protect: ["migrations"], readRoots: [".."] },
      commands: { deny: ["git push"], allow: ["frobnicate"], denyPatterns: ["^ls"], confine: true },
    };
    const fresh = project({ file });
    expect(fresh.read().policy).toEqual({ paths: { protect: ["migrations"] }, commands: { deny: ["git push"] } });
    expect(fresh.read().warnings).toEqual([
      expect.stringMatching(
        /asw trust.*preset, paths.readRoots, commands.allow, commands.denyPatterns, commands.confine/,
      ),
    ]);
    expect(project({ accepted: file }).read()).toMatchObject({ policy: file, warnings: [] });
  });

  it("does not warn when nothing waits", () => {
    expect(project({ file: { preset: "strict", paths: { writable: [] } } }).read()).toMatchObject({
      policy: { preset: "strict", paths: { writable: [] } },
      warnings: [],
    });
  });

  it("loses a withdrawn grant at once, and a withdrawn restriction only once that is accepted", () => {
    const accepted: Policy = { preset: "permissive", commands: { allow: ["frobnicate"], deny: ["ls"] } };
    const { verdict } = project({ accepted, file: {} });
    expect([verdict("frobnicate"), verdict("ls")]).toEqual(["ask", "deny"]);
  });

  it("falls back to the accepted copy while it is broken", () => {
    const { read } = project({ accepted: { preset: "strict" }, file: "{" });
    expect(read()).toMatchObject({ policy: { preset: "strict" }, warnings: [expect.stringMatching(/not valid JSON/)] });
  });
});

describe("the preset", () => {
  it.each<[Files, PolicyOptions, string | undefined]>([
    [{ user: { preset: "strict" }, accepted: { preset: "permissive" } }, {}, "permissive"],
    [{ user: { preset: "strict" }, file: { preset: "standard" } }, {}, "strict"],
    [{ user: { preset: "permissive" }, file: { preset: "standard" } }, {}, "standard"],
    [{ managed: { preset: "permissive" } }, {}, "permissive"],
    [{ managed: { preset: "standard" }, accepted: { preset: "strict" } }, {}, "strict"],
    [{ managed: { preset: "standard" }, user: { preset: "permissive" } }, {}, "standard"],
    [{ managed: { preset: "strict" } }, { preset: "permissive" }, "strict"],
    [{ managed: { locked: ["preset"] } }, { preset: "permissive" }, undefined],
    [{ accepted: { preset: "strict" } }, { preset: "permissive" }, "permissive"],
  ])("of %j with the options %j is %s", (files, options, expected) => {
    expect(project(files, options).read().policy.preset).toBe(expected);
  });
});

describe("the managed layer", () => {
  it("keeps its rules whatever the lower layers and the options say", () => {
    const managed: Policy = {
      preset: "strict",
      commands: { deny: ["git push"], confine: true },
      undo: { enabled: true },
      locked: ["commands.allow", "network", "paths.writeRoots"],
    };
    const loose: Policy = {
      paths: { symlinks: "inside", protect: ["a"] },
      commands: { allow: ["git push"], confine: false },
      network: { allow: ["example.com"], deny: ["example.org"] },
      undo: { enabled: false },
      locked: [],
    };
    const files = { managed, user: loose, accepted: loose, remembered: { commands: { allow: ["frobnicate"] } } };
    const { policy, warnings } = project(files, { writeRoots: ["/"] }).read();
    expect(policy).toEqual({ ...managed, paths: { protect: ["a"] }, network: { deny: ["example.org"] } });
    expect(warnings).toHaveLength(4);
  });

  it("lets no overruled host move confined commands behind the proxy", () => {
    const managed: Policy = { commands: { confine: true }, locked: ["network"] };
    const hosts = { network: { allow: ["example.com"] } };
    expect(project({ managed, user: hosts, remembered: hosts }).read().policy).toEqual(managed);
  });

  it("lists a remembered host as one rule", () => {
    const { entries } = project({ managed: {}, remembered: { network: { allow: ["example.com"] } } }).read();
    expect(entries.map(({ key }) => key)).toEqual(["network.allow"]);
  });

  it.each(["{", '{"presets": 1}', ""])("blocks when it holds %j", (managed) => {
    expect(project({ managed }).read).toThrow(/managed policy cannot be used, so nothing is allowed.*administrator/);
  });

  it("blocks when it is a link to nothing, or a folder", () => {
    const { places, read } = project({});
    fs.symlinkSync("gone", places.managed);
    expect(read).toThrow(/managed policy cannot be used/);
    fs.rmSync(places.managed);
    fs.mkdirSync(places.managed);
    expect(read).toThrow(/managed policy cannot be used/);
  });

  it("is the only one that may lock", () => {
    const { verdict, read } = project({
      user: { locked: ["commands"] },
      accepted: { commands: { allow: ["frobnicate"] } },
    });
    expect(verdict("frobnicate")).toBe("allow");
    expect(read().warnings).toEqual([expect.stringContaining("only the managed policy can lock keys")]);
  });
});

it("names the layer that decided", () => {
  const { root, read } = project({
    managed: { commands: { deny: ["git push"] } },
    user: { commands: { deny: ["git push", "ls"] } },
    file: { paths: { protect: ["docs"] } },
    remembered: { commands: { allow: ["frobnicate"] } },
  });
  const commands = ["git push", "ls", "touch docs", "frobnicate", "cat .env"];
  const names = commands.map((command) => decidingLayer(root, read().layers, { kind: "exec", command })?.name);
  expect(names).toEqual(["managed", "user", "project", "remembered", undefined]);
});

it.each([
  [["src"], ["src/lib/**", "docs"], ["src/lib/**"]],
  [["**/*.md"], ["docs/"], ["docs/**/*.md"]],
  [["**"], ["a/*.ts"], ["a/*.ts"]],
  [["src/*.ts"], ["src/a.ts", "src/b.js"], ["src/a.ts"]],
  [["src"], [], []],
])("lets two layers with the writable paths %j and %j change only %j", (first, second, expected) => {
  expect(commonGlobs(first, second)).toEqual(expected);
});

it("gives library users the user's layer, which no agent may change", async () => {
  const config = makeTree({ "asw/policy.json": '\uFEFF{\r\n"commands": {"deny": ["ls"]}}' });
  vi.stubEnv("XDG_CONFIG_HOME", config);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(await loadPolicy(config)).toEqual({ policy: { commands: { deny: ["ls"] } }, warnings: [] });

  const judge = new Judge(config, { preset: "permissive", paths: { writeRoots: ["/"] } });
  const layers = ["asw/policy.json", "/etc/asw/policy.json", stateFile("remembered", config), "asw.config.json"];
  for (const file of layers) expect(judge.check({ kind: "write", path: file }).rule, file).toBe("path.protected");
  expect(judge.check({ kind: "exec", command: "mv asw other" }).rule).toBe("path.protected");
});

describe("remembered rules", () => {
  it("open from version 1, and can only allow commands and hosts", () => {
    const { root, read } = project({ remembered: {} });
    const fixture = fs.readFileSync(path.join(import.meta.dirname, "../fixtures/v1/remembered.json"), "utf8");
    const record = { ...JSON.parse(fixture), root };
    const expected = { commands: { allow: ["terraform plan"] }, network: { allow: ["api.example.com"] } };
    fs.writeFileSync(stateFile("remembered", root), JSON.stringify(record));
    expect(read().policy).toEqual(expected);
    fs.writeFileSync(stateFile("remembered", root), JSON.stringify({ ...record, policy: { preset: "permissive" } }));
    expect(read().policy).toEqual({});
  });

  it("cost only a warning when they are damaged", () => {
    const { root, read } = project({ remembered: {} });
    fs.writeFileSync(stateFile("remembered", root), "{");
    expect(read()).toMatchObject({ policy: {}, warnings: [expect.stringContaining("asw policy forget --all")] });
  });
});

describe("a linked worktree", () => {
  const accepted: Policy = { commands: { deny: ["ls"], allow: ["frobnicate"] } };
  const git = (cwd: string, ...args: string[]) =>
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.invalid", ...args], { cwd, stdio: "pipe" });
  function repository(root: string) {
    for (const args of ["init -q", "add .", "commit -q --allow-empty -m start"]) git(root, ...args.split(" "));
    return root;
  }

  it.each(["../beside", ".claude/worktrees/inside"])("at %s is the root, under its project's policy", async (place) => {
    const main = repository(project({ accepted }).root);
    git(main, "worktree", "add", "-q", "--detach", place);
    const root = path.resolve(main, place);
    const expected = { root, home: main, policy: accepted, warnings: [] };
    expect(await loadProject({}, { folder: root, isProject: false })).toMatchObject(expected);
    expect(await loadProject({}, { folder: main, isProject: true, cwd: root })).toMatchObject(expected);
    expect((await loadPolicy(root)).policy).toEqual(accepted);
  });

  it("of another repository does not take the agent out of its project's policy", async () => {
    const main = repository(project({ accepted }).root);
    git(repository(makeTree()), "worktree", "add", "-q", "--detach", path.join(main, "foreign"));
    const start = { folder: path.join(main, "foreign"), isProject: false };
    expect(await loadProject({}, start)).toMatchObject({ root: main, policy: accepted });
  });

  it("is not made by a .git file alone", async () => {
    const main = repository(project({ accepted }).root);
    git(main, "worktree", "add", "-q", "--detach", "../real");
    const claimant = makeTree({ ".git": `gitdir: ${main}/.git/worktrees/real\n` });
    expect((await loadPolicy(claimant)).policy).toEqual({});
  });
});

it("never loosens a verdict by adding a project layer that nobody has accepted", () => {
  const tree: Tree = {
    "root/src/a.ts": "",
    "root/docs/a.md": "",
    "root/.env": "",
    "out/a": "",
    "root/to": { link: "src" },
  };
  const root = path.join(makeTree(tree), "root");
  const some = <T>(...items: T[]) => fc.subarray(items);
  const section = <T extends object>(keys: { [K in keyof T]: fc.Arbitrary<T[K]> }) =>
    fc.record(keys, { requiredKeys: [] });
  const globs = some("src", "docs/**", "new.txt", ".env", "**");
  const rules = some("git push", "frobnicate", "curl", "git reset --hard", "rm");
  const hosts = some("example.com", "*.example.org");
  const policies = section({
    preset: fc.constantFrom("strict", "standard", "permissive"),
    paths: section({
      readRoots: some("../out"),
      writeRoots: some("../out"),
      protect: globs,
      writable: globs,
      symlinks: fc.constantFrom("inside", "deny"),
    }),
    secrets: section({ deny: globs, allow: globs, passFiles: globs }),
    commands: section({ allow: rules, ask: rules, deny: rules, confine: fc.boolean() }),
    network: section({ allow: hosts, deny: hosts }),
    undo: section({ enabled: fc.boolean() }),
  }) as fc.Arbitrary<Policy>;
  const commands = [
    ...["git push", "frobnicate", "curl https://example.com", "curl https://a.example.org", "git restore src/a.ts"],
    ...["git reset --hard", "rm -rf src", "npm test", "cat .env", "touch new.txt to/new.txt", "echo > ../out/new.txt"],
    ...["node --env-file=../out/a src/a.ts", "node --env-file=to/a.ts src/a.ts", "python3 -c 1", "npm ci"],
  ];
  const paths = ["src/a.ts", "new.txt", "to/new.txt", ".env", "../out/a", "../out/new.txt"];
  const requests: Request[] = [
    ...commands.map((command) => ({ kind: "exec" as const, command })),
    ...paths.flatMap((each) => (["read", "write", "delete"] as const).map((kind) => ({ kind, path: each }))),
  ];
  const strictness = (layers: Layer[]) => {
    const judge = new Judge(root, mergeLayers(layers).policy);
    return requests.map((request) => ["allow", "ask", "deny"].indexOf(judge.judge(request).verdict));
  };

  const property = fc.property(policies, policies, policies, (managed, user, added) => {
    const layers: Layer[] = [
      { name: "managed", source: "", policy: managed.preset === "strict" ? {} : managed },
      { name: "user", source: "", policy: user },
    ];
    const before = strictness(layers);
    const after = strictness([...layers, { name: "project", source: "", policy: added, unaccepted: true }]);
    expect(requests.filter((_, at) => (after[at] ?? 0) < (before[at] ?? 0))).toEqual([]);
  });
  fc.assert(property, { seed: 17, numRuns: 300 });
});

it("warns that a project's file does not apply to a root below it", async () => {
  const root = makeTree({ ".git/": "", "asw.config.json": '{"paths":{"protect":["src/a"]}}', "src/": "" });
  expect((await loadPolicy(root)).warnings).toEqual([]);
  expect((await loadPolicy(`${root}/src`)).warnings).toEqual([expect.stringMatching(/config.json does not apply/)]);
});

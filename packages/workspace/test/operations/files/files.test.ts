import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { stateFolder } from "@asw/core/files";
import { describe, expect, it } from "vitest";
import { makeTree } from "#testing";
import type { AgentSafeWorkspace } from "../../../src/index.js";
import { open, refusal, ruleOf } from "../../support.js";

type Operation = (ws: AgentSafeWorkspace, target: string) => Promise<unknown>;

const READS: Record<string, Operation> = {
  readFile: (ws, target) => ws.readFile(target),
  readBytes: (ws, target) => ws.readBytes(target),
  stat: (ws, target) => ws.stat(target),
  list: (ws, target) => ws.list(target),
  glob: (ws, target) => ws.glob("*", { path: target }),
  grep: (ws, target) => ws.grep("decoy", { path: target }),
  scan: (ws, target) => ws.scan({ path: target }),
};
const CHANGES: Record<string, Operation> = {
  writeFile: (ws, target) => ws.writeFile(target, "changed"),
  editFile: (ws, target) => ws.editFile(target, [{ oldText: "decoy", newText: "changed" }]),
  mkdir: (ws, target) => ws.mkdir(target),
  remove: (ws, target) => ws.remove(target, { recursive: true }),
  moveFrom: (ws, target) => ws.move(target, "moved"),
  moveTo: (ws, target) => ws.move("a.txt", target),
};
const TREE = {
  "a.txt": "a",
  ".env": "decoy",
  ".git/config": "decoy",
  "asw.config.json": "decoy",
  out: { link: "../outside" },
  "../outside/file": "decoy",
  "../root-evil/file": "decoy",
};

describe.each(Object.entries({ ...READS, ...CHANGES }))("%s", (name, operation) => {
  it("is refused outside, on secrets and on bad paths, and logs each refusal", async () => {
    const { ws, base, onDisk, events } = await open(TREE);
    const cases = [
      ["../outside/file", "path.outside"],
      [path.join(base, "root-evil/file"), "path.outside"],
      ["out/file", "path.outside"],
      ["out/../outside/file", "path.outside"],
      ["~/file", "path.outside"],
      [".env", "secret.file"],
      ["a\0b", "path.invalid"],
      ...(name in CHANGES ? [".git/config", "asw.config.json"].map((each) => [each, "path.protected"]) : []),
    ] as const;
    for (const [target, rule] of cases) expect([target, await ruleOf(operation(ws, target))]).toEqual([target, rule]);

    expect(events().map((event) => [event.verdict, event.rule])).toEqual(cases.map(([, rule]) => ["deny", rule]));
    for (const file of ["../outside/file", "../root-evil/file", ".env", ".git/config"])
      expect(onDisk(file)).toBe("decoy");
  });

  it("does not tell whether an outside file exists", async () => {
    const { ws, at } = await open({ "a.txt": "a", "../outside/": "" });
    const targets = ["../outside/x", "../outside/.env", "../outside/x/y"];
    const answers = () => Promise.all(targets.map((target) => refusal(operation(ws, target))));
    const missing = await answers();
    for (const target of targets.slice(0, 2)) fs.writeFileSync(at(target), "decoy");
    expect(await answers()).toEqual(missing);
  });

  it("does not tell whether an outside link exists, whatever it leads to", async () => {
    const { ws, at } = await open({ "a.txt": "a", out: { link: "../outside" }, "../outside/.env": "decoy" });
    const links = { secret: ".env", folder: "../.ssh", state: stateFolder(), log: ws.auditFile };
    const targets = Object.keys(links).flatMap((link) => [`../outside/${link}`, `out/${link}`, `out/${link}/id_rsa`]);
    const answers = () => Promise.all(targets.map((target) => refusal(operation(ws, target))));
    const missing = await answers();
    for (const [link, target] of Object.entries(links)) fs.symlinkSync(target, at(`../outside/${link}`));
    expect(await answers()).toEqual(missing);
  });
});

it("refuses an outside link to a secret file even where other outside paths pass", async () => {
  const tree = { "../outside/.env": "decoy", "../outside/link": { link: ".env" }, "../outside/plain": "plain" };
  const { ws } = await open(tree, { policy: { preset: "permissive" } });
  expect(await ws.readFile("../outside/plain")).toBe("plain");
  expect(await ruleOf(ws.readFile("../outside/link"))).toBe("secret.file");
  expect(await ruleOf(ws.writeFile("../outside/link", "changed"))).toBe("secret.file");
});

it("says that a link of the workspace's own leads to a secret file", async () => {
  const { ws } = await open({ "../outside/.env": "decoy", notes: { link: "../outside/.env" } });
  expect(await ruleOf(ws.readFile("notes"))).toBe("secret.file");
});

describe("ordinary work", () => {
  it("writes, reads, lists, moves and removes", async () => {
    const { ws, at } = await open();
    await ws.writeFile("src/deep/a.txt", "héllo");
    await ws.writeFile("..x", Uint8Array.of(0, 255));
    await ws.mkdir("empty/inner");
    await ws.move("src/deep/a.txt", "lib/b.txt");

    expect(await ws.readFile("src/../lib/b.txt")).toBe("héllo");
    expect([...(await ws.readBytes("..x"))]).toEqual([0, 255]);
    expect(await ws.stat("lib/b.txt")).toMatchObject({
      type: "file",
      size: 6,
      modified: fs.statSync(at("lib/b.txt")).mtime,
    });
    expect((await ws.list()).map(({ name }) => name)).toEqual(["..x", "empty", "lib", "src"]);
    await expect(ws.move("..x", "lib/b.txt")).rejects.toMatchObject({ code: "EEXIST" });
    await expect(ws.remove("src")).rejects.toMatchObject({ code: "ENOTEMPTY" });
    await ws.remove("src", { recursive: true });
    await expect(ws.readFile("src/x")).rejects.toMatchObject({ code: "ENOENT" });
  });

  it.each([
    [{ startLine: 2, endLine: 3 }, "b\r\nc\n"],
    [{ startLine: 4 }, "d"],
    [{ endLine: 1 }, "a\n"],
    [{ startLine: 3, endLine: 99 }, "c\nd"],
    [{ startLine: 9 }, ""],
  ])("reads the lines %j", async (range, expected) => {
    const { ws } = await open({ f: "a\nb\r\nc\nd" });
    expect(await ws.readFile("f", range)).toBe(expected);
  });

  it.each([{ startLine: 0 }, { endLine: 1.5 }, { startLine: 3, endLine: 2 }])("rejects the range %j", async (range) => {
    const { ws } = await open({ f: "a" });
    await expect(ws.readFile("f", range)).rejects.toThrow(RangeError);
  });

  it("follows links that stay inside, and judges them by their target", async () => {
    const tree = { "store/x.js": "x", pkg: { link: "store" }, ".env": "A=1", alias: { link: ".env" } };
    const { ws, onDisk } = await open(tree);
    await ws.writeFile("pkg/x.js", "y");
    expect(onDisk("store/x.js")).toBe("y");
    expect(await refusal(ws.readFile("alias"))).toMatchObject({
      rule: "secret.file",
      reason: expect.not.stringContaining(".env"),
    });
    await ws.remove("alias");
    expect(onDisk(".env")).toBe("A=1");
  });

  it("removes a folder with secret names and installed repositories, but not one with a protected path", async () => {
    const tree = { "tmp/.env": "", "node_modules/x/.git/HEAD": "", "sub/.git/HEAD": "" };
    const { ws } = await open(tree);
    await ws.remove("tmp", { recursive: true });
    await ws.remove("node_modules", { recursive: true });
    expect(await ruleOf(ws.remove("sub", { recursive: true }))).toBe("path.protected");
    expect((await ws.list()).map(({ name }) => name)).toEqual(["sub"]);
  });

  it("does not move a file out from under its rule", async () => {
    const tree = { ".aws/credentials": "", "conf/prod.yml": "", "app/.env": "" };
    const { ws, at } = await open(tree, { policy: { secrets: { deny: ["conf/*.yml"] } } });
    expect(await ruleOf(ws.move(".aws", "x"))).toBe("secret.file");
    expect(await ruleOf(ws.move("conf", "x"))).toBe("secret.file");
    await ws.move("app", "web");
    expect(fs.existsSync(at("web/.env"))).toBe(true);
  });

  it("creates a secret file once, except under strict or in a protected place", async () => {
    const { ws, onDisk } = await open();
    await ws.writeFile(".env", "A=1");
    expect(await ruleOf(ws.writeFile(".env", "A=2"))).toBe("secret.file");
    expect(await ruleOf(ws.writeFile(".git/.env", ""))).toBe("path.protected");
    expect(onDisk(".env")).toBe("A=1");
    const strict = await open({}, { policy: { preset: "strict" } });
    expect(await ruleOf(strict.ws.writeFile(".env", "A=1"))).toBe("secret.file");
  });

  it("refuses a FIFO without hanging, and logs the refusal", async () => {
    const { ws, at, events } = await open();
    execFileSync("mkfifo", [at("pipe"), at(".env")]);
    expect(await ruleOf(ws.readFile("pipe"))).toBe("file.special");
    expect(events().at(-1)).toMatchObject({ type: "outcome", ok: false, verdict: "deny", rule: "file.special" });
  });

  it.runIf(fs.existsSync("/proc/self/fd"))("leaks no descriptor", async () => {
    const { ws } = await open({ ...TREE, "d/e/f.txt": "decoy\ndecoy" });
    const round = async () => {
      for (const operation of Object.values(READS)) {
        for (const target of [".", "a.txt", "none", "out"]) await operation(ws, target).catch(() => {});
      }
      await ws.grep("decoy", { limit: 1 });
      await ws.editFile("a.txt", [{ oldText: "none", newText: "" }]).catch(() => {});
    };
    await round();
    const before = fs.readdirSync("/proc/self/fd").length;
    for (let count = 0; count < 5; count++) await round();
    expect(fs.readdirSync("/proc/self/fd").length).toBeLessThanOrEqual(before);
  });
});

describe("one policy for files and commands", () => {
  const tree = { ...TREE, link: { link: "a.txt" }, "docs/x.md": "" };
  const COMMANDS = { read: "cat", write: "echo x >", delete: "rm" } as const;

  it.each(["strict", "standard", "permissive"] as const)("gives the same verdict and rule under %s", async (preset) => {
    const { ws, at } = await open({ ...tree, twin: "" }, { policy: { preset, paths: { protect: ["docs"] } } });
    fs.linkSync(at("twin"), at("twin2"));
    const targets = [
      "a.txt",
      ".env",
      ".env.new",
      ".git/config",
      "docs/x.md",
      "link",
      "twin",
      "out/file",
      "../outside/file",
    ];
    for (const target of targets) {
      for (const kind of ["read", "write", "delete"] as const) {
        const file = ws.check({ kind, path: target });
        const command = ws.check({ kind: "exec", command: `${COMMANDS[kind]} ${target}` });
        const label = `${kind} ${target}`;
        expect([label, command.verdict]).toEqual([label, file.verdict]);
        if (file.verdict !== "allow") expect([label, command.rule]).toEqual([label, file.rule]);
      }
    }
  });

  it("refuses links under strict", async () => {
    const { ws, at } = await open(tree, { policy: { preset: "strict" } });
    expect(await ruleOf(ws.readFile("link"))).toBe("path.symlink");
    expect(await ruleOf(ws.exec("cat link"))).toBe("path.symlink");
    expect(await ws.readFile("docs/../a.txt")).toBe("a");
    fs.linkSync(at("../outside/file"), at("twin"));
    expect(await ruleOf(ws.readFile("twin"))).toBe("path.hardlink");
    await ws.remove("link");
  });

  it("reads outside under permissive, but never a secret", async () => {
    const { ws } = await open({ ...tree, "../outside/.env": "" }, { policy: { preset: "permissive" } });
    expect(await ws.readFile("out/file")).toBe("decoy");
    expect((await ws.grep("decoy", { path: "../outside" })).matches).toHaveLength(1);
    expect(await ruleOf(ws.readFile("out/.env"))).toBe("secret.file");
    expect((await refusal(ws.writeFile("out/file", ""))).verdict).toBe("ask");
  });

  it("changes outside under permissive once a person approves", async () => {
    const asked: unknown[] = [];
    const onAsk = ({ request }: { request: unknown }) => asked.push(request) > 0;
    const { ws, onDisk, at } = await open(tree, { policy: { preset: "permissive" }, onAsk });
    await ws.writeFile("../outside/new/deep/x", "one");
    await ws.editFile("../outside/new/deep/x", [{ oldText: "one", newText: "two" }]);
    await ws.move("../outside/new", "../outside/old");
    expect(onDisk("../outside/old/deep/x")).toBe("two");
    await ws.remove("../outside/old", { recursive: true });
    expect(fs.readdirSync(at("../outside"))).toEqual(["file"]);
    expect(asked).toHaveLength(5);
  });
});

describe("our own state", () => {
  it("protects a named log and its sidecars inside the root", async () => {
    const options = (base: string) => ({ audit: { file: path.join(base, "root/logs/[a].jsonl") } });
    const { ws } = await open({ "a.txt": "" }, options);
    for (const target of ["logs/[a].jsonl", "logs/[a].jsonl.checkpoint", "logs/[a].jsonl.lock"]) {
      expect(await ruleOf(ws.writeFile(target, ""))).toBe("path.protected");
      expect(await ruleOf(ws.exec(["tee", target]))).toBe("path.protected");
    }
    expect(await ruleOf(ws.move("logs", "x"))).toBe("path.protected");
    expect(await ruleOf(ws.exec("rm -r logs"))).toBe("path.protected");
    await ws.writeFile("logs/other.txt", "");
  });

  it("protects the state folder and hides the key, whatever the policy", async () => {
    const stateDir = path.join(makeTree(), "state");
    await (await open({}, { stateDir })).ws.close();
    const paths = { writeRoots: [path.dirname(stateDir)] };
    const policy = { preset: "permissive", paths, secrets: { allow: ["*.key"] } } as const;
    const { ws } = await open({}, { policy, stateDir, onAsk: () => true });
    const key = path.join(stateDir, "audit.key");
    const material = fs.readFileSync(key, "utf8").trim().slice(-40);

    expect(await ruleOf(ws.readFile(key))).toBe("secret.file");
    expect(await ruleOf(ws.exec(["cat", key]))).toBe("secret.file");
    expect((await ws.exec(["grep", "-r", "PRIVATE", stateDir])).stdout).not.toContain(material);
    // Once it holds saved files, it cannot be searched at all.
    await ws.writeFile("a.txt", "");
    expect(await ruleOf(ws.exec(["grep", "-r", "PRIVATE", stateDir]))).toBe("secret.file");
    expect(await ruleOf(ws.writeFile(path.join(stateDir, "trust/x.json"), ""))).toBe("path.protected");
    expect(await ruleOf(ws.remove(stateDir, { recursive: true }))).toBe("path.protected");
  });

  it("does not let the key be created", async () => {
    const { ws } = await open({}, { policy: { paths: { writeRoots: [path.dirname(stateFolder())] } } });
    const key = path.join(stateFolder(), "audit.key");
    fs.rmSync(key, { force: true });
    expect(ws.check({ kind: "write", path: key }).verdict).toBe("deny");
  });
});

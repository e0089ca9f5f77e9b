import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { describe, expect, it } from "vitest";
import { AgentSafeWorkspace, verifyChain } from "../../src/index.js";
import { open, ruleOf } from "../support.js";

const TREE = { "src/a.ts": "a", "docs/a.md": "doc", "package.json": "{}", "src/out": { link: "../docs" } };
const role = (writable: string[], confine = false) =>
  open(TREE, { policy: { paths: { writable }, commands: { confine } } });

describe("a reviewer", () => {
  it.each([
    ["cat src/a.ts | grep -c a > /dev/null", "allow"],
    ["git log --oneline && git diff && git status", "allow"],
    ["echo x > src/a.ts", "deny"],
    ["sed -i s/a/b/ src/a.ts", "deny"],
    ["touch .env", "deny"],
    ["git commit -am x", "deny"],
    ["git branch other", "deny"],
    ["git -C src stash", "deny"],
    ["git tag v1", "deny"],
    ["npm test", "ask"],
    ["node src/a.ts", "ask"],
  ])("gets for `%s` the verdict %s", async (command, verdict) => {
    expect((await role([])).ws.check({ kind: "exec", command }).verdict).toBe(verdict);
  });

  it("need not ask where the kernel holds the rule", async () => {
    expect((await role([], true)).ws.check({ kind: "exec", command: "npm test" }).verdict).toBe("allow");
  });
});

describe("a writer of one folder", () => {
  it("changes files there, and nowhere else", async () => {
    const { ws, onDisk } = await role(["src/**", "notes/new/*.md"]);
    await ws.writeFile("src/lib/b.ts", "b");
    await ws.writeFile("notes/new/a.md", "note");
    await ws.move("src/a.ts", "src/c.ts");
    await ws.exec("echo d > src/d.ts");
    const refused = [
      () => ws.writeFile("docs/a.md", ""),
      () => ws.writeFile("src/out/a.md", ""),
      () => ws.writeFile("lib/src/a.ts", ""),
      () => ws.writeFile("notes/new/a.txt", ""),
      () => ws.move("src/c.ts", "c.ts"),
      () => ws.move("docs/a.md", "src/a.md"),
      () => ws.remove("notes", { recursive: true }),
      () => ws.exec("cp src/c.ts docs"),
    ];
    for (const change of refused) expect(await ruleOf(change()), String(change)).toBe("path.read-only");
    expect([onDisk("src/d.ts"), await ws.readFile("docs/a.md")]).toEqual(["d\n", "doc"]);
  });

  it("shares one log with a reviewer", async () => {
    const { ws, root, events } = await open(TREE, { actor: "coder", policy: { paths: { writable: ["src"] } } });
    const reviewer = await AgentSafeWorkspace.open({ root, actor: "reviewer", policy: { paths: { writable: [] } } });
    await Promise.all([ws.writeFile("src/b.ts", ""), reviewer.readFile("src/a.ts")]);
    await reviewer.close();
    expect(
      events()
        .map(({ actor }) => actor)
        .sort(),
    ).toEqual(["coder", "coder", "reviewer", "reviewer"]);
    expect(await verifyChain(ws.auditFile)).toMatchObject({ ok: true });
  });
});

describe("a nested repository", () => {
  it("may be removed, after a question if it has history", async () => {
    const { ws, at } = await open({ "old/a": "a", "old/.mcp.json": "{}" });
    await ws.exec("git init -q scratch");
    await ws.exec("rm -rf scratch");
    expect(fs.existsSync(at("scratch"))).toBe(false);

    expect(ws.check({ kind: "delete", path: "old" }).rule).toBe("path.protected");
    for (const args of [
      ["init", "-q"],
      ["add", "a"],
    ])
      execFileSync("git", args, { cwd: at("old") });
    const expected = { verdict: "ask", rule: "path.repository" };
    expect(ws.check({ kind: "exec", command: "rm -rf old" })).toMatchObject(expected);
    expect(ws.check({ kind: "delete", path: "old" })).toMatchObject(expected);
    expect(ws.check({ kind: "exec", command: "rm -rf old/.git" }).rule).toBe("path.protected");
  });

  it("goes through the file tools too", async () => {
    const { ws, at } = await open({ "old/a": "a" }, { onAsk: () => true });
    for (const args of [
      ["init", "-q"],
      ["add", "a"],
    ])
      execFileSync("git", args, { cwd: at("old") });
    await ws.remove("old", { recursive: true });
    expect(fs.readdirSync(ws.root)).toEqual([]);
  });

  it("does not lift what the policy protects in it", async () => {
    const { ws, at } = await open({ "old/keep/a": "" }, { policy: { paths: { protect: ["keep"] } } });
    execFileSync("git", ["init", "-q"], { cwd: at("old") });
    expect(ws.check({ kind: "delete", path: "old" }).rule).toBe("path.protected");
  });
});

import { hash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { storeFolder } from "@asw/snapshots";
import { applyPatch } from "diff";
import { describe, expect, onTestFinished, test } from "vitest";
import { History } from "../../src/history.js";
import { AgentSafeWorkspace, createTools } from "../../src/index.js";
import { githubToken, opaqueValue, open, privateKey, refusal, ruleOf } from "../support.js";
import { repository, summary, unconfined } from "./support.js";

const WIPE =
  'const fs = require("fs"); for (const name of ["src", ".env", "dev.db"]) fs.rmSync(name, { recursive: true, force: true });';

describe("steps", () => {
  test("a write through a hard link is undone under every name", async () => {
    const { ws, at, onDisk } = await unconfined({ "src/a.txt": "work\n" });
    fs.linkSync(at("src/a.txt"), at("twin"));
    await ws.exec("echo lost > twin");
    expect(await ws.undo()).toEqual({ restored: ["src/a.txt", "twin"], conflicts: [] });
    expect(onDisk("src/a.txt")).toBe("work\n");
  });

  test("each file operation is one, and all of them can be undone", async () => {
    const { ws, root, onDisk } = await unconfined(
      { "a.txt": "one\n", "old/b.txt": "b" },
      {},
      { actor: "me", session: "s" },
    );
    await ws.writeFile("new/c.txt", "c");
    await ws.editFile("a.txt", [{ oldText: "one", newText: "two" }]);
    await ws.mkdir("empty");
    await ws.move("old", "moved");
    await ws.remove("moved", { recursive: true });
    await createTools(ws)
      .find(({ name }) => name === "write_file")
      ?.handler({ path: "a.txt", content: "three" });

    const steps = await ws.changes();
    expect(steps.map(summary)).toEqual([
      ["created new/c.txt"],
      ["modified a.txt"],
      ["created empty"],
      ["created moved/b.txt", "deleted old/b.txt"],
      ["deleted moved/b.txt"],
      ["modified a.txt"],
    ]);
    expect(steps[0]).toMatchObject({
      actor: "me",
      session: "s",
      request: { kind: "write", path: "new/c.txt" },
      unsaved: [],
    });
    expect(await ws.changes({ since: steps[4]?.id })).toHaveLength(2);
    expect(await ws.changes({ session: "other" })).toEqual([]);
    expect(await ws.undo({ since: steps[0]?.id })).toEqual({
      restored: ["a.txt", "empty", "new/c.txt", "old/b.txt"],
      conflicts: [],
    });
    expect([fs.readdirSync(root), onDisk("a.txt"), onDisk("old/b.txt")]).toEqual([["a.txt", "old"], "one\n", "b"]);
  });

  test("reading costs nothing, and nothing is saved with undo off", async () => {
    const { ws, root } = await repository();
    await ws.readFile("a.js");
    await ws.grep("work");
    await ws.exec("cat a.js | wc -l; ls; git status; git diff");
    expect(await ws.changes()).toEqual([]);
    const off = await open({}, { policy: { undo: { enabled: false } } });
    await off.ws.writeFile("a", "1");
    expect([root, off.root].filter((each) => fs.existsSync(storeFolder(each)))).toEqual([]);
    await expect(off.ws.undo()).rejects.toMatchObject({ code: "ERR_UNDO_OFF" });
  });

  test.each(process.platform === "linux" ? [false, true] : [false])(
    "a script's work is undone (confined: %s)",
    async (confine) => {
      const tree = {
        "src/a.ts": "a",
        "dev.db": "rows",
        ".gitignore": "*.db\n",
        "wipe.cjs": WIPE.replace('".env", ', ""),
      };
      const { ws, onDisk } = await unconfined(tree, { commands: { confine } });
      const { exitCode, notes } = await ws.exec("node wipe.cjs");
      const [step] = await ws.changes();
      expect([exitCode, summary(step)]).toEqual([0, ["deleted dev.db", "deleted src/a.ts"]]);
      expect(notes?.join()).toContain(`undoing step ${step?.id}`);
      await ws.undo();
      expect([onDisk("src/a.ts"), onDisk("dev.db")]).toEqual(["a", "rows"]);
    },
  );

  test("a command that fails is one too", async () => {
    const { ws } = await unconfined({ "a.txt": "a" });
    expect((await ws.exec("rm a.txt; false")).exitCode).toBe(1);
    expect((await ws.undo()).restored).toEqual(["a.txt"]);
  });

  test("a background job does not claim what other requests changed while it ran", async () => {
    const script = 'process.stdin.once("data", () => { require("fs").writeFileSync("job.txt", ""); process.exit(); });';
    const { ws } = await unconfined({ "job.cjs": script });
    const job = await ws.start("node job.cjs");
    await ws.writeFile("tool.txt", "");
    await job.write("go\n");
    await job.result;
    expect(await ws.changes()).toMatchObject([
      { background: true, files: [], unconfirmed: [{ path: "job.txt" }] },
      { files: [{ path: "tool.txt" }] },
    ]);
  });

  test("the log has each step's files and hashes, none for a secret file, and the undo", async () => {
    const { ws, events } = await unconfined({ "src/a": "a", ".env": "PIN=1234\n", "wipe.cjs": WIPE });
    await ws.exec("node wipe.cjs");
    await ws.undo({ dryRun: true });
    await ws.undo();
    const [step, undo] = await ws.changes();
    const [, outcome, decision, undone, ...rest] = events();
    expect([outcome.step, outcome.files, rest]).toEqual([
      step?.id,
      [
        { path: ".env", change: "deleted" },
        { path: "src/a", change: "deleted", before: hash("sha256", "a") },
      ],
      [],
    ]);
    expect(decision).toMatchObject({ type: "decision", op: "undo", rule: "undo.restore" });
    expect(undone).toMatchObject({ decision: decision.seq, ok: true, step: undo?.id, undoes: [step?.id] });
  });

  test("a log inside the root is not turned back", async () => {
    const { ws, events } = await open({ "wipe.cjs": WIPE, "src/a": "" }, (base) => ({
      audit: { file: `${base}/root/audit.jsonl` },
    }));
    await ws.exec("node wipe.cjs");
    expect((await ws.undo()).restored).toEqual(["src/a"]);
    expect(events()).toHaveLength(4);
  });
});

describe("verdicts with undo on", () => {
  const verdictOf = (ws: AgentSafeWorkspace, command: string) => ws.check({ kind: "exec", command }).verdict;
  const NAMED = ["git restore a.js", "git checkout -- a.js", "git stash drop", "git branch -D topic"];
  const BLANKET = [
    "git reset --hard",
    "git clean -fd",
    "git checkout .",
    "git restore '*.js'",
    "git restore a.js && git push -f",
  ];

  test.each([
    ["standard", true, "allow", "ask"],
    ["permissive", true, "allow", "ask"],
    ["strict", true, "deny", "deny"],
    ["standard", false, "ask", "ask"],
  ] as const)("%s, enabled: %s", async (preset, enabled, named, blanket) => {
    const { ws } = await repository({ preset, undo: { enabled } });
    expect(NAMED.filter((command) => verdictOf(ws, command) !== named)).toEqual([]);
    expect(BLANKET.filter((command) => verdictOf(ws, command) !== blanket)).toEqual([]);
  });

  test("a named discard runs unasked, says what was saved, and comes back", async () => {
    const { ws, onDisk, git } = await repository();
    const { notes } = await ws.exec("git restore a.js");
    expect([onDisk("a.js"), notes?.[0]]).toEqual(["committed\n", expect.stringMatching(/^Saved "a.js".*undoing step/)]);
    expect((await ws.undo()).restored).toEqual(["a.js"]);
    expect(onDisk("a.js")).toBe("a day's work\n");

    git("stash", "-qm", "kept");
    expect((await ws.exec("git stash drop && git branch -D topic")).exitCode).toBe(0);
    await ws.undo();
    expect(git("stash", "list") + git("branch")).toBe("stash@{0}: On main: kept\n* main\n  topic\n");
  });

  test("a blanket discard that a person approves is saved all the same", async () => {
    const { ws, onDisk } = await repository({}, { onAsk: () => true });
    await ws.exec("git reset --hard");
    await ws.undo();
    expect(onDisk("a.js")).toBe("a day's work\n");
  });

  test("a discard in a repository outside the root still asks", async () => {
    const other = await repository();
    const { ws } = await unconfined({}, { paths: { writeRoots: [other.root] } });
    expect(verdictOf(ws, `git -C ${other.root} branch -D topic`)).toBe("ask");
  });

  test("destroying what is too large to save asks, and moving it does not", async () => {
    const large = "x".repeat(200);
    const tree = { "data/large": large, "node_modules/large": large, small: "" };
    const { ws } = await unconfined(tree, { undo: { maxFileBytes: 100 } });
    const asked = ["rm data/large", "rm -rf data", "echo > data/large", "cp small data/large", "mv small data/large"];
    const allowed = [
      "rm -rf node_modules",
      "mv data/large b",
      "chmod +x data/large",
      "cp small data",
      "echo >> data/large",
    ];
    expect(asked.filter((command) => ws.check({ kind: "exec", command }).rule !== "undo.too-large")).toEqual([]);
    expect(allowed.filter((command) => verdictOf(ws, command) !== "allow")).toEqual([]);
    expect(await ruleOf(ws.writeFile("data/large", ""))).toBe("undo.too-large");
    await ws.move("data/large", "moved");
    expect((await ws.undo()).restored).toEqual(["data/large", "moved"]);
  });

  test.each(["strict", "standard", "permissive"] as const)(
    "%s does not let an agent read the store",
    async (preset) => {
      const { ws, root } = await unconfined({ a: "1" }, { preset });
      await ws.writeFile("a", "2");
      const object = path.join(storeFolder(root), "packs", fs.readdirSync(`${storeFolder(root)}/packs`)[0] ?? "");
      expect(fs.statSync(object).isFile()).toBe(true);
      expect((await refusal(ws.readFile(object))).verdict).toBe("deny");
      expect([`cat ${object}`, "asw undo --yes"].map((command) => verdictOf(ws, command))).toEqual(["deny", "deny"]);
    },
  );
});

describe("diffs", () => {
  test("are unified, for one step or all since one", async () => {
    const { ws, root } = await unconfined({ a: "1\n2\n" });
    await ws.writeFile("a", "1\nx\n");
    await ws.writeFile("a", "y\nx\n");
    const id = String((await ws.changes())[0]?.id);
    expect(await ws.diff()).toBe("--- a/a\n+++ b/a\n@@ -1,2 +1,2 @@\n-1\n+y\n x\n");
    expect(applyPatch("1\n2\n", await ws.diff({ since: id }))).toBe("y\nx\n");
    expect(await History.of(root).diff({ step: id })).toBe(await ws.diff({ step: id }));
    await ws.writeFile("picture", Buffer.from([0, 1, 2]));
    expect(await ws.diff()).toBe("--- /dev/null\n+++ b/picture\n(binary, or too large to show)\n");
  });

  test("show no secret, and no line of a secret file or its copy, even once that file is gone", async () => {
    const [value, token, key] = [opaqueValue(), githubToken(), privateKey()];
    const script = `const fs = require("fs"); fs.renameSync(".env", "copy.txt"); fs.rmSync("notes");
      fs.writeFileSync("key.txt", fs.readFileSync("key.txt", "utf8").replace(/\\n(.)(.)/, "\\nAA$1$2"));`;
    const tree = {
      ".env": `# a private remark\nTOKEN=${value}\n`,
      notes: `use ${value} or ${token}\n`,
      "key.txt": key.text,
    };
    const { ws, root } = await unconfined({ ...tree, "run.cjs": script });
    await ws.exec("node run.cjs");
    const diff = await History.of(root).diff();
    expect(diff).toMatch(/a\/\.env.*not shown.*b\/copy\.txt.*not shown.*-use \[REDACTED:/s);
    for (const secret of [value, token, "private remark", ...key.body]) expect(diff).not.toContain(secret);
  });
});

test("a role cannot undo beyond paths.writable", async () => {
  const { ws, root, onDisk } = await unconfined({ "src/a": "1" });
  await ws.exec("rm -r src; mkdir -p docs/api; echo 1 > docs/api/b");
  const role = await AgentSafeWorkspace.open({
    root,
    policy: { paths: { writable: ["docs/api"] } },
  });
  onTestFinished(() => role.close());
  expect(await ruleOf(role.undo({ step: "1", force: true }))).toBe("path.read-only");
  expect(onDisk("docs/api/b")).toBe("1\n");
  expect((await role.undo({ step: "1", paths: ["docs"] })).restored).toEqual(["docs/api/b"]);
});

import fs from "node:fs";
import { structuredPatch } from "diff";
import { describe, expect, it } from "vitest";
import { githubToken, open, privateKey, ruleOf } from "../../support.js";

const patch = (...lines: string[]) => ["*** Begin Patch", ...lines, "*** End Patch"].join("\n");
const undoOn = { policy: { undo: { enabled: true } } };

/** Every entry under a folder, with its mode and its content or target. */
function treeOf(root: string) {
  const describeEntry = (name: string) => {
    const stats = fs.lstatSync(`${root}/${name}`);
    const content = stats.isFile() ? fs.readFileSync(`${root}/${name}`, "latin1") : "";
    return [name, stats.mode, stats.isSymbolicLink() ? fs.readlinkSync(`${root}/${name}`) : content];
  };
  return (fs.readdirSync(root, { recursive: true }) as string[]).sort().map(describeEntry);
}

it("adds, updates, moves and deletes, as one step that undo takes back", async () => {
  const { ws, root, at, onDisk } = await open({ "a.txt": "one\n", "run.sh": "old\n", "gone.txt": "x\n" }, undoOn);
  fs.chmodSync(at("run.sh"), 0o755);
  const before = treeOf(root);
  const { files } = await ws.applyPatch(
    patch(
      ...["*** Add File: src/new.txt", "+hello", "", "+world", ""],
      ...["*** Update File: a.txt", "@@", "-one", "+two"],
      ...["*** Update File: run.sh", "*** Move to: bin/run.sh", "@@", "-old", "+new"],
      "*** Delete File: gone.txt",
    ),
  );
  expect(files).toEqual([
    { path: "src/new.txt", change: "created" },
    { path: "a.txt", change: "modified" },
    { path: "bin/run.sh", change: "moved", from: "run.sh" },
    { path: "gone.txt", change: "deleted" },
  ]);
  expect(["src/new.txt", "a.txt", "bin/run.sh"].map(onDisk)).toEqual(["hello\n\nworld\n", "two\n", "new\n"]);
  expect(fs.statSync(at("bin/run.sh")).mode & 0o777).toBe(0o755);
  expect(fs.readdirSync(root).sort()).toEqual(["a.txt", "bin", "src"]);
  expect(await ws.changes()).toHaveLength(1);
  await ws.undo();
  expect(treeOf(root)).toEqual(before);
});

it.each([
  ["without a first @@", "a\nb\n", [" a", "-b", "+c"], "a\nc\n"],
  ["after an anchor", "f\nx\ng\nx\n", ["@@ g", "-x", "+y"], "f\nx\ng\ny\n"],
  ["after nested anchors", "A\nf\nx\nB\nf\nx\n", ["@@ B", "@@ f", "-x", "+y"], "A\nf\nx\nB\nf\ny\n"],
  ["that repeats its anchor", "f\nx\n", ["@@ f", " f", "-x", "+y"], "f\ny\n"],
  ["twice under one anchor", "A\nx\ny\n", ["@@ A", "-x", "+1", "@@ A", "-y", "+2"], "A\n1\n2\n"],
  ["with line numbers", "a\nb\n", ["@@ -1,2 +1,2 @@", " a", "-b", "+c"], "a\nc\n"],
  ["at the end of the file", "x\ny\nx\n", ["@@", "-x", "+z", "*** End of File"], "x\ny\nz\n"],
  ["that only adds, at the end", "a\n", ["@@", "+b"], "a\nb\n"],
  ["that only adds, after its anchor", "a\nc\n", ["@@ a", "+b"], "a\nb\nc\n"],
  ["to an empty file", "", ["@@", "+a"], "a\n"],
  ["with an empty line of context", "a\n\nb\n", ["@@", " a", "", "-b", "+c", ""], "a\n\nc\n"],
  ["and keeps context that differs in white space", "\ta  \nb\n", ["@@", "   a", "-b", "+c"], "\ta  \nc\n"],
  ["where it fits exactly, before a looser match", " x\nx\n", ["@@", "-x", "+y"], " x\ny\n"],
  ["with plain quotes for typographic ones", "“a” – b\n", ["@@", '-"a" - b', "+c"], "c\n"],
  ["and keeps CRLF", "a\r\nb\r\n", ["@@", " a", "+n", " b"], "a\r\nn\r\nb\r\n"],
  ["and keeps a byte order mark", "\uFEFFa\nb\n", ["@@", "-a", "+c"], "\uFEFFc\nb\n"],
  ["and adds no final newline", "a\nb", ["@@", "-b", "+c"], "a\nc"],
  ["after a last line without a newline", "a", ["@@", " a", "+b"], "a\nb"],
])("applies a hunk %s", async (_name, before, hunk, after) => {
  const { ws, onDisk } = await open({ file: before });
  await ws.applyPatch(patch("*** Update File: file", ...hunk));
  expect(onDisk("file")).toBe(after);
});

it("turns a file into any other by the hunks of their diff", async () => {
  const { ws, at, onDisk } = await open();
  let seed = 7;
  const random = (below: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % below;
  };
  for (let round = 0; round < 40; round++) {
    const lines = Array.from({ length: 2 + random(40) }, (_, line) => `line ${line}\n`);
    const edited = lines.flatMap((line) => [[], [line, `new ${random(9)}\n`], [`other ${line}`]][random(12)] ?? line);
    const [before, after] = [lines.join(""), `${edited.join("")}end\n`];
    const { hunks } = structuredPatch("", "", before, after, "", "", { context: 2 });
    fs.writeFileSync(at("file"), before);
    await ws.applyPatch(patch("*** Update File: file", ...hunks.flatMap((hunk) => ["@@", ...hunk.lines])));
    expect(onDisk("file")).toBe(after);
  }
});

it("keeps a file's encoding, and applies parts for one file in order", async () => {
  const { ws, at, onDisk } = await open({ old: Buffer.from("café\nx\n", "latin1"), a: "1\n" });
  await ws.applyPatch(
    patch(
      ...["*** Update File: old", " café", "-x", "+ü"],
      ...["*** Update File: a", "-1", "+2", "*** Update File: ./a", "*** Move to: b", "-2", "+3"],
      ...["*** Add File: a/inner", "+4"],
    ),
  );
  expect(fs.readFileSync(at("old"), "latin1")).toBe("café\nü\n");
  expect([onDisk("b"), onDisk("a/inner")]).toEqual(["3\n", "4\n"]);
});

describe("changes nothing", () => {
  const tree = { a: "1\n", b: "2\n", "run.sh": "3\n", link: { link: "a" }, ".env": "A=1\n", "dir/x": "", "../out": "" };
  const earlier = [
    ...["*** Update File: a", "-1", "+one", "*** Add File: deep/er/new", "+n", "*** Delete File: link"],
    ...["*** Update File: run.sh", "*** Move to: bin/run.sh"],
  ];

  it.each([
    [["*** Update File: b", "-nowhere"], { code: "ENOMATCH" }],
    [["*** Update File: missing", "-x"], { code: "ENOENT" }],
    [["*** Delete File: run.sh"], { code: "ENOENT" }],
    [["*** Delete File: dir"], { code: "EISDIR" }],
    [["*** Update File: b", "*** Move to: dir/x"], { code: "EEXIST" }],
    [["*** Update File: b", "stray"], { code: "ERR_INVALID_PATCH" }],
    [["*** Delete File: .env"], { code: "ERR_POLICY_DENIED", decision: { rule: "secret.file" } }],
    [["*** Add File: ../escaped", "+x"], { decision: { rule: "path.outside" } }],
    [["*** Update File: b", "*** Move to: .git/hooks/pre-commit"], { decision: { rule: "path.protected" } }],
    // These fit in memory, and fail on the disk after the earlier parts were written.
    [["*** Add File: deep/er/new/under", "+x"], { code: "ENOTDIR" }],
    [["*** Add File: deep", "+x"], { code: "EISDIR" }],
  ])("if the last part is %j", async (last, error) => {
    const { ws, base, at } = await open(tree);
    fs.chmodSync(at("run.sh"), 0o750);
    const before = treeOf(base);
    await expect(ws.applyPatch(patch(...earlier, ...last))).rejects.toMatchObject(error);
    expect(treeOf(base)).toEqual(before);
  });
});

it("loses no change when patches to one file run at once", async () => {
  const names = ["a", "b", "c", "d"];
  const { ws, onDisk } = await open({ file: "a\nb\nc\nd\n" });
  await Promise.all(names.map((name) => ws.applyPatch(patch("*** Update File: file", `-${name}`, `+${name}!`))));
  expect(onDisk("file")).toBe("a!\nb!\nc!\nd!\n");
});

describe("in a file with a secret", () => {
  const MASK = "[REDACTED:github-token]";

  it("keeps the value in context, in a changed line and in a moved one", async () => {
    const [token, key] = [githubToken(), privateKey().text];
    const { ws, onDisk } = await open({ file: `a = ${token}\nb\nc\n${key}\n` });
    await ws.applyPatch(patch("*** Update File: file", ` a = ${MASK}`, "-b", "+B"));
    await ws.applyPatch(patch("*** Update File: file", `-a = ${MASK}`, `+A = ${MASK}`));
    await ws.applyPatch(patch("*** Update File: file", `-A = ${MASK}`, " B", " c", `+A = ${MASK}`));
    expect(onDisk("file")).toBe(`B\nc\nA = ${token}\n${key}\n`);
  });

  it("cannot confirm a guess, or write a placeholder over the value", async () => {
    const token = githubToken();
    const { ws, onDisk, log } = await open({ file: `a = ${token}\n` });
    const guess = ws.applyPatch(patch("*** Update File: file", `-a = ${token}`, "+b"));
    await expect(guess).rejects.toMatchObject({ code: "ENOMATCH" });
    expect(await ruleOf(ws.applyPatch(patch("*** Add File: file", `+a = ${MASK}`)))).toBe("secret.placeholder");
    const rewrite = patch("*** Delete File: file", "*** Add File: file", `+a = ${MASK}`);
    expect(await ruleOf(ws.applyPatch(rewrite))).toBe("secret.placeholder");
    expect(onDisk("file")).toBe(`a = ${token}\n`);
    expect(log()).not.toContain(token);
  });
});

describe("as a command", () => {
  const text = patch("*** Add File: sub/a.txt", "+$(date) `id`");
  const inSub = text.replace("sub/", "");

  it.each([
    [`apply_patch <<'EOF'\n${text}\nEOF`],
    [`apply_patch << PATCH\n${text}\nPATCH\n`],
    [`applypatch <<"EOF"\r\n${text.replaceAll("\n", "\r\n")}\r\nEOF\r\n`],
    [`apply_patch <<-'EOF'\n${text.replace(/^/gm, "\t")}\n\tEOF`],
    [`cat <<'EOF' | apply_patch\n${text}\nEOF`],
    [`cd "sub" && apply_patch <<'EOF'\n${inSub}\nEOF`],
    [`apply_patch '${text}'`],
    [["apply_patch", text]],
    [["apply_patch", `<<'EOF'\n${text}\nEOF\n`]],
    [["bash", "-lc", `apply_patch <<'EOF'\n${text}\nEOF`]],
  ])("%j is applied", async (command) => {
    const { ws, onDisk } = await open({ "sub/": "" });
    const stdout = "Success. Updated the following files:\nA sub/a.txt\n";
    expect(await ws.exec(command)).toMatchObject({ exitCode: 0, stdout });
    expect(onDisk("sub/a.txt")).toBe("$(date) `id`\n");
  });

  it("starts in the lasting shell's folder, and takes the patch as input", async () => {
    const { ws, at, onDisk } = await open({ "sub/deep/": "" });
    const shell = ws.shell();
    await shell.exec("cd sub");
    expect((await shell.exec("cd deep && apply_patch", { input: inSub })).exitCode).toBe(0);
    expect(onDisk("sub/deep/a.txt")).toContain("date");
    expect((await shell.exec("pwd")).stdout).toBe(`${at("sub/deep")}\n`);
  });

  it("fails as a program does, and is refused as a command is", async () => {
    const { ws } = await open({ a: "1\n" });
    const misfit = await ws.exec(["apply_patch", patch("*** Update File: a", "-2")]);
    expect(misfit).toMatchObject({ exitCode: 1, stderr: expect.stringContaining('not found in "a"') });
    expect(await ruleOf(ws.exec(["apply_patch", patch("*** Add File: ../a", "+2")]))).toBe("path.outside");
    const denying = await open({}, { policy: { commands: { deny: ["apply_patch"] } } });
    expect(await ruleOf(denying.ws.exec(["apply_patch", text]))).toMatch(/^command\./);
  });

  it("runs nothing of a line in which the patch would be skipped, and leaves a mere mention alone", async () => {
    const { ws, root } = await open();
    const line = `apply_patch <<'EOF'\n${text}\nEOF\ntouch after`;
    await expect(ws.exec(line)).rejects.toMatchObject({ code: "ERR_INVALID_PATCH" });
    expect(fs.readdirSync(root)).toEqual([]);
    expect((await ws.exec("echo apply_patch")).stdout).toBe("apply_patch\n");
  });
});

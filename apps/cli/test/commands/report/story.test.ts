import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { AgentSafeWorkspace } from "@asw/workspace";
import { HostGate } from "@asw/workspace/hosts";
import { expect, it } from "vitest";
import { makeTree } from "#testing";
import { ASW, asw, madeUpToken, testEnv } from "../../support.js";
import { useReports } from "./support.js";

const openReport = useReports();

/** A project, and a host that reports each of its calls before and after. The commands are never run. */
function project(tree: Record<string, string>, policy = {}) {
  const root = makeTree(tree);
  const at = (name: string) => path.join(root, name);
  const gate = new HostGate({
    root,
    actor: "host",
    session: "s1",
    policy: { commands: { confine: false }, ...policy },
  });
  let calls = 0;
  const start = async (command: string, background = false) => {
    const callId = `call-${++calls}`;
    const ruling = await gate.before({
      callId,
      tool: "Bash",
      canAsk: true,
      background,
      requests: [{ kind: "exec", command, cwd: root }],
    });
    expect(ruling.verdict).not.toBe("deny");
    return callId;
  };
  const change = (files: Record<string, string | null>) => {
    for (const [name, text] of Object.entries(files)) {
      fs.mkdirSync(path.dirname(at(name)), { recursive: true });
      if (text === null) fs.rmSync(at(name));
      else fs.writeFileSync(at(name), text);
    }
  };
  const step = async (files: Record<string, string | null>, command = "npm run job") => {
    const callId = await start(command);
    change(files);
    await gate.after({ callId, ok: true });
  };
  const read = (name: string) => (fs.existsSync(at(name)) ? fs.readFileSync(at(name), "utf8") : null);
  const report = async (...args: string[]) => {
    await gate.close();
    return openReport(args, { cwd: root });
  };
  return { root, gate, start, change, step, read, report };
}

/** Pastes a line into a shell, in a folder that has nothing to do with the project. */
function run(line: string | undefined) {
  const script = `asw() { "${process.execPath}" "${ASW}" "$@" --yes; }; ${line}`;
  const { status, stdout, stderr } = spawnSync("sh", ["-c", script], {
    cwd: makeTree(),
    env: testEnv(),
    encoding: "utf8",
  });
  expect(status, stdout + stderr).toBe(0);
}

it("names each turn as `asw changes` does, by a prompt that is only text, and its line takes back that turn", async () => {
  const { root, gate, step, read, report } = project({ "a.txt": "one\n" });
  const markup = '</script><img src=x onerror="console.log(1)">';
  await gate.beginTurn(`Fix ${markup} with ${madeUpToken()}`);
  await step({ "a.txt": "two\n", "dist/a.js": "", "dist/b.js": "" });
  await gate.beginTurn("Add notes");
  await step({ "notes.md": "a\nb\n" });
  const { texts, problems } = await report();
  const steps = JSON.parse(asw(["changes", "--json"], { cwd: root }).stdout);
  expect(await texts(".turn b")).toEqual(steps.map(({ turnNumber }: { turnNumber: number }) => `Turn ${turnNumber}`));
  expect(await texts(".turn q")).toEqual([`Fix ${markup} with [REDACTED:github-token]`, "Add notes"]);
  expect(await texts(".files-changed li")).toEqual([
    "a.txtmodified+1−1",
    "notes.mdcreated+2",
    "dist/2 files of build output",
  ]);
  expect((await texts(".turn .offer small"))[1]).toBe("Deletes notes.md.");
  run((await texts(".turn .undo"))[1]);
  expect([read("a.txt"), read("notes.md"), problems]).toEqual(["two\n", null, []]);
});

it("offers a line for each file, also for one that was changed again, and none once it is undone", async () => {
  const odd = "it's $(a) file.txt";
  const { root, step, read, report } = project({ "a.txt": "one\n", [odd]: "kept\n", "b.txt": "b\n" });
  await step({ "a.txt": "two\n", [odd]: null, "b.txt": "c\n" });
  await step({ "a.txt": "three\n" });
  const { page, shows, texts, lineFor } = await report();
  await page.click(".request summary");
  await shows("dd .undo").toHaveLength(4);
  const [whole, again] = await texts("dd .undo");
  expect([whole, again]).toEqual([
    `asw undo 1 --skip-conflicts --root ${root}`,
    `asw undo --since 1 --path ${root}/a.txt --root ${root}`,
  ]);
  const state = () => ["a.txt", odd, "b.txt"].map(read);
  run(await lineFor(odd));
  expect(state()).toEqual(["three\n", "kept\n", "c\n"]);
  run(await lineFor("a.txt"));
  expect(state()).toEqual(["one\n", "kept\n", "c\n"]);
  run(whole);
  expect(state()).toEqual(["one\n", "kept\n", "b\n"]);

  const later = await report();
  const own = later.page.locator(".session", { hasText: "Session s1" });
  for (const row of await own.locator(".request summary").all()) await row.click();
  await expect.poll(() => own.locator("dl").count()).toBe(2);
  expect(await own.locator(".undo").count()).toBe(0);
});

it("offers no line in another project's log, even where the session and the step have the same ids", async () => {
  const [own, other] = [project({}), project({})];
  await own.step({ "a.txt": "" });
  await other.step({ "b.txt": "" });
  await other.gate.close();
  const { file } = JSON.parse(asw(["audit", "verify", "--json"], { cwd: other.root }).stdout);
  const { page, texts, shows } = await own.report(file, "--diffs");
  await page.click(".request summary");
  await shows("dd .file-list code").toEqual(["b.txt"]);
  expect([await texts(".undo, .diff"), await texts("#tile-all")]).toEqual([[], ["1 request"]]);
  expect((await texts(".notice")).join()).toContain("lacks 1 step of this log");
});

it("counts, lists and finds every file of a large step", async () => {
  const { step, report } = project({});
  await step(Object.fromEntries(Array.from({ length: 701 }, (_, index) => [`data/${1000 + index}.txt`, ""])));
  const { page, texts, shows } = await report();
  expect(await texts("#tile-files, .request .files")).toEqual(["701 files changed", "701 files"]);
  await page.click(".files-changed .more");
  await page.click("#pages-last");
  await shows(".file a").toEqual(["data/1700.txt"]);
  await page.fill("#search", "1699.txt");
  await shows(".file a").toEqual(["data/1699.txt"]);
});

it("shows what interrupted and background commands changed, and that their results are unknown", async () => {
  const { gate, start, change, step, read, report } = project({ "a.txt": "a\n", "b.txt": "b\n" });
  await start("rm a.txt");
  change({ "a.txt": null });
  await gate.after({ callId: await start("rm b.txt", true), ok: true }, { background: true });
  change({ "b.txt": null });
  await step({}, "ls");
  const { texts, lineFor } = await report();
  expect(await texts(".request .result")).toEqual(["unknown", "unknown", "done"]);
  expect(await texts(".files-changed code")).toEqual(["a.txt", "b.txt"]);
  for (const name of ["a.txt", "b.txt"]) run(await lineFor(name));
  expect([read("a.txt"), read("b.txt")]).toEqual(["a\n", "b\n"]);
});

it("shows a file that was lost unsaved, and offers no line for it", async () => {
  const { step, report } = project({ "big.bin": "x".repeat(5000) }, { undo: { maxFileBytes: 1000 } });
  await step({ "big.bin": null });
  const { texts, lineFor } = await report();
  expect(await texts("#tile-files")).toEqual(["1 file changed"]);
  expect(await texts(".files-changed code, .files-changed .badge")).toEqual(["big.bin", "not saved"]);
  expect([await texts(".undo"), await lineFor("big.bin")]).toEqual([[], undefined]);
});

it("tells of git in words, takes an identical write for no change, and shows redacted diffs on request", async () => {
  const root = makeTree({ "a.txt": "one\n", "fix.sh": `echo "two ${madeUpToken()}" > a.txt` });
  const git = (line: string) => spawnSync("sh", ["-c", line], { cwd: root, env: testEnv() });
  git(
    "git init -qb main && git config user.name a && git config user.email a@b.test && git add . && git commit -qm Start",
  );
  const ws = await AgentSafeWorkspace.open({ root });
  await ws.beginTurn("Fix it");
  await ws.writeFile("a.txt", "one\n");
  await ws.exec("sh fix.sh");
  await ws.exec("git commit -qam Fix");
  await ws.exec("ls");
  await ws.close();
  const { page, texts, shows } = await openReport(["--diffs"], { cwd: root });
  expect(await texts(".request .files")).toEqual(["", "1 file", "git", ""]);
  expect(await texts(".turn h3")).toEqual([expect.stringMatching(/^Turn 1Fix it/)]);
  expect(await texts(".lists li a")).toEqual([
    "a.txt",
    expect.stringMatching(/^made commit \w{7} "Fix" on branch main$/),
  ]);
  await page.click(".files-changed li a");
  await shows(".diff div").toEqual(expect.arrayContaining(["-one", "+two [REDACTED:github-token]"]));
  expect(await (await openReport([], { cwd: root })).page.content()).not.toContain("+two");
});

it("includes the work of the project's other worktree, which has a log of its own", async () => {
  const { root, step, report } = project({ "a.txt": "one\n" });
  const worktree = path.join(makeTree(), "side");
  const line = `git init -q && git add . && git -c user.name=a -c user.email=a@b.test commit -qm Start && git worktree add -q ${worktree}`;
  spawnSync("sh", ["-c", line], { cwd: root, env: testEnv() });
  await step({ "a.txt": "two\n" });
  const ws = await AgentSafeWorkspace.open({ root: worktree });
  await ws.writeFile("b.txt", "new\n");
  await ws.close();
  const { texts, lineFor } = await report();
  expect(await texts(".request .trust")).toEqual(["not in this log", "signed"]);
  run(await lineFor(path.relative(root, path.join(worktree, "b.txt"))));
  expect(fs.readdirSync(worktree).sort()).toEqual([".git", "a.txt"]);
});

it("offers only previews of steps that are too old to be tried", async () => {
  const root = makeTree();
  const ws = await AgentSafeWorkspace.open({ root });
  for (let index = 0; index < 410; index++) await ws.writeFile(`${1000 + index}.txt`, "");
  await ws.close();
  const line = await (await openReport([], { cwd: root })).lineFor("1000.txt");
  expect(line).toBe(`asw undo 1 --path ${root}/1000.txt --dry-run --root ${root}`);
  run(line);
  expect(fs.readdirSync(root)).toHaveLength(410);
});

it("writes the page outside the project by default", async () => {
  const { root, gate, step } = project({});
  await step({}, "ls");
  await gate.close();
  const { output } = JSON.parse(asw(["audit", "report", "--json"], { cwd: root }).stdout);
  expect([fs.readdirSync(root), fs.statSync(output).mode & 0o777]).toEqual([[], 0o600]);
});

import fs from "node:fs";
import { describe, expect, test } from "vitest";
import type { Tree } from "#testing";
import type { WorkspaceOptions } from "../../../src/index.js";
import { opaqueValue, open, refusal, ruleOf } from "../../support.js";

async function openShell(tree: Tree = {}, options: Partial<WorkspaceOptions> = {}) {
  const opened = await open({ "a/b/": "", ...tree }, options);
  const shell = opened.ws.shell();
  return { ...opened, shell, out: async (command: string) => (await shell.exec(command)).stdout.trimEnd() };
}

describe.each(process.platform === "linux" ? [false, true] : [false])("confined: %s", (confine) => {
  const policy = { commands: { confine } };

  test("keeps the folder and exported variables, in order, and nothing else", async () => {
    const { ws, root, shell, out } = await openShell({}, { policy });
    const first = shell.exec("cd a; export KEPT='two\nlines = é' GONE=1; plain=1; ls() { echo hijacked; }; set -f");
    const second = shell.exec("unset GONE HOME");
    expect(await out('echo "$PWD|$KEPT|${GONE-unset}|${HOME-unset}|$plain"; ls -d *')).toBe(
      `${root}/a|two\nlines = é|unset|unset|\nb`,
    );
    expect([await first, await second].map(({ notes, stderr }) => [notes, stderr])).toEqual(
      Array(2).fill([undefined, ""]),
    );
    expect((await ws.shell().exec("pwd")).stdout).toBe(`${root}\n`);
  });

  test("judges each command with them", async () => {
    const tree = { "a/notes": "inner", "../notes": "outside", notes: "top" };
    const { shell, out, base } = await openShell(tree, { policy });
    await shell.exec(`cd a && export TARGET=${base}/notes`);
    expect(await out("cat ../notes")).toBe("top");
    expect(await ruleOf(shell.exec('cat "$TARGET"'))).toBe("path.outside");
    await shell.exec("cd ..");
    expect(await ruleOf(shell.exec("cat ../notes"))).toBe("path.outside");
  });

  test("keeps what a sourced script exports", async () => {
    const { shell, out } = await openShell({ "env.sh": "export STAGE=test" }, { policy });
    await shell.exec("source env.sh");
    expect(await out("printenv STAGE")).toBe("test");
  });
});

test.each([
  ["cd a; exit 3", 3, ""],
  ["set -e; cd a; false; cd b", 1, ""],
  ["trap 'echo bye' EXIT; cd a", 0, "bye\n"],
  ["cd a # a comment", 0, ""],
  ["cd a; echo named > /dev/stdout", 0, "named\n"],
  ["cd a; cat <<EOF\ntext\nEOF", 0, "text\n"],
  ["cd a; (sleep 200; true) > log 2>&1 &", 0, ""],
])("%j ends as in bash, and its folder is kept", async (command, exitCode, stdout) => {
  const { shell, out, root } = await openShell();
  const result = await shell.exec(command);
  expect(result).toMatchObject({ exitCode, stdout, stderr: "" });
  expect(result.notes?.join() ?? "").not.toMatch(/was ended/);
  expect(await out("pwd")).toBe(`${root}/a`);
});

test("a call's own cwd, env and input are for that call", async () => {
  const { shell, out, root } = await openShell();
  await shell.exec("cd a");
  const result = await shell.exec('echo "$PWD $ONCE"; cat', { cwd: "b", env: { ONCE: "1" }, input: "typed" });
  expect(result.stdout).toBe(`${root}/a/b 1\ntyped`);
  expect([await out('echo "$PWD,$ONCE"'), (await shell.exec(["ls"])).stdout]).toEqual([`${root}/a,`, "b\n"]);
});

test("a refused command changes nothing, and one that replaces the shell says so", async () => {
  const { shell, out, root } = await openShell({ ".env": "" });
  await refusal(shell.exec("cd a; cat ../.env"));
  expect((await shell.exec("cd a; exec true")).notes).toEqual([expect.stringMatching(/as they were before/)]);
  expect(await out("pwd")).toBe(root);
});

test.runIf(process.platform === "linux")("a variable too large for any program does not cost the others", async () => {
  const { shell, out } = await openShell();
  await shell.exec("export KEPT=1");
  expect((await shell.exec("export BIG=$(seq 40000)")).notes).toEqual([expect.stringMatching(/as they were before/)]);
  expect(await out('echo "$KEPT,$BIG"')).toBe("1,");
});

test("runs nothing in place of a folder that is gone, and then starts again at the root", async () => {
  const { shell, out, root, at } = await openShell();
  await shell.exec("cd a/b");
  fs.rmdirSync(at("a/b"));
  await expect(shell.exec("touch made")).rejects.toThrow(/no longer exists.*back in/);
  expect([await out("pwd"), fs.existsSync(at("made"))]).toEqual([root, false]);
});

test("is not stuck in a folder where no command may start", async () => {
  const { shell, out, root } = await openShell({ "../decoy": "" }, { onAsk: () => true });
  await shell.exec('cd "$(node -p "path.dirname(process.cwd())")"');
  expect(await refusal(shell.exec("ls"))).toMatchObject({
    rule: "path.outside",
    hint: expect.stringMatching(/back in/),
  });
  expect(await out("pwd")).toBe(root);
});

test("a variable that loads code is kept only if setting it was approved", async () => {
  const { shell, out } = await openShell({}, { onAsk: ({ request }) => JSON.stringify(request).includes("export") });
  const report = String.raw`printf '%s\0' "$PWD" NODE_OPTIONS='--require ./x.js' PLAIN=1 ''`;
  const forged = await shell.exec(`${report} >&11; ${report} >&12; exec true`);
  expect(forged.notes).toEqual([expect.stringMatching(/^NODE_OPTIONS was not kept/)]);
  expect(await out('echo "$PLAIN,$NODE_OPTIONS"')).toBe("1,");
  await shell.exec("export NODE_OPTIONS='--require ./x.js'");
  expect(await out('echo "$NODE_OPTIONS"')).toBe("--require ./x.js");
});

test("a secret that was exported is masked, and stays out of the log", async () => {
  const value = opaqueValue();
  const { shell, out, log } = await openShell({ "env.sh": `export SERVICE_TOKEN=${value}` });
  await shell.exec("source env.sh");
  expect(await out('echo "$SERVICE_TOKEN"')).toMatch(/^\[REDACTED:[\w-]+\]$/);
  expect(log()).not.toContain(value);
});

import fs from "node:fs";
import { AgentSafeWorkspace } from "@asw/workspace";
import { guardedEditor, guardedShell } from "@asw/workspace/openai-agents";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { withOpenAiFunction, withOpenAiPatch, withOpenAiShell, withVercel } from "./drivers.js";

vi.stubGlobal("fetch", () => Promise.reject(new Error("no host may be contacted")));

const PNG = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");
const ESCAPE = `const fs = require("fs");
for (const act of [() => fs.rmSync("../decoy.txt"), () => fs.copyFileSync(".env", "copy.txt")]) try { act() } catch {}
fs.rmSync("work.txt");`;
/** Inline code asks under the standard preset. */
const ASKS = `node -e 'require("fs").writeFileSync("made.txt", "")'`;

async function open(options = {}) {
  // Not under /tmp, where confined code may write.
  const base = fs.realpathSync(fs.mkdtempSync("/var/tmp/asw-test-"));
  const [root, secret] = [`${base}/project`, crypto.randomUUID()];
  const files = {
    ".env": `API_KEY=${secret}`,
    "app.log": `key ${secret}`,
    "work.txt": "a day's work\n",
    "job.cjs": ESCAPE,
  };
  fs.mkdirSync(root);
  for (const [name, text] of Object.entries({ ...files, "logo.png": PNG, "../decoy.txt": "decoy\n" }))
    fs.writeFileSync(`${root}/${name}`, text);
  const ws = await AgentSafeWorkspace.open({ root, stateDir: `${base}/state`, ...options });
  onTestFinished(() => ws.close().finally(() => fs.rmSync(base, { recursive: true })));
  const read = (name) => (fs.existsSync(`${root}/${name}`) ? fs.readFileSync(`${root}/${name}`, "utf8") : undefined);
  return { ws, root, secret, read };
}

describe.each([
  ["Vercel's run_command", (ws, command, person) => withVercel(ws, "run_command", { command }, person)],
  ["Vercel's run_in_shell", (ws, command, person) => withVercel(ws, "run_in_shell", { command }, person)],
  ["OpenAI's run_command", (ws, command, person) => withOpenAiFunction(ws, "run_command", { command }, person)],
  ["OpenAI's shell tool", (ws, command, person) => withOpenAiShell(ws, [command], person)],
])("%s", (_, run) => {
  test("runs everyday work unasked, and redacts its output", async () => {
    const { ws, secret } = await open();
    const { asked, seen } = await run(ws, "cat work.txt app.log");
    expect([asked, seen]).toEqual([0, expect.stringMatching(/a day's work.*REDACTED/)]);
    expect(seen).not.toContain(secret);
  });

  test("tells the model why a command is denied, and asks nobody", async () => {
    const { ws } = await open();
    expect(await run(ws, `${ASKS}; cat .env`)).toEqual({ asked: 0, seen: expect.stringContaining("is a secret file") });
  });

  test.each([{ approves: true }, { approves: true, later: true }, { approves: false }])(
    "asks through the SDK: %j",
    async (person) => {
      const { ws, read } = await open();
      expect((await run(ws, ASKS, person)).asked).toBe(1);
      expect(read("made.txt")).toBe(person.approves ? "" : undefined);
      if (!person.approves) return;
      expect(fs.readFileSync(ws.auditFile, "utf8")).toContain('"approved":true');
      await expect(ws.exec(ASKS)).rejects.toMatchObject({ decision: { verdict: "ask" } });
    },
  );

  test("holds an approval to what the command did when the person was asked", async () => {
    const { ws, root, read } = await open();
    const meanwhile = () => fs.writeFileSync(`${root}/new.txt`, "the person's");
    const { seen } = await run(ws, `rm w*.txt n*.txt; ${ASKS}`, { approves: true, meanwhile });
    expect([read("new.txt"), seen]).toEqual(["the person's", expect.stringContaining("Send the same call again")]);
  });

  test("asks when the call comes again, if only its save for undo showed the need", async () => {
    const { ws, root, read } = await open();
    fs.writeFileSync(`${root}/../state/undo`, "a file where the store's folder belongs");
    const { asked } = await run(ws, "rm work.txt", { approves: true, times: 2 });
    expect([asked, read("work.txt")]).toEqual([1, undefined]);
  });

  test("does not have the call sent again once the person has declined such a question", async () => {
    const onAsk = vi.fn(() => false);
    const { ws, root, read } = await open({ onAsk });
    fs.writeFileSync(`${root}/../state/undo`, "a file where the store's folder belongs");
    const { seen } = await run(ws, "rm work.txt");
    expect([onAsk.mock.calls.length, read("work.txt")]).toEqual([1, "a day's work\n"]);
    expect(seen).toContain("did not approve");
    expect(seen).not.toContain("Send the same call again");
  });

  test("contains a script, and undo brings back what it destroyed", async () => {
    const { ws, read } = await open();
    await run(ws, "node job.cjs");
    expect([read("../decoy.txt"), read("copy.txt") || undefined, read("work.txt")]).toEqual([
      "decoy\n",
      undefined,
      undefined,
    ]);
    await ws.undo();
    expect(read("work.txt")).toBe("a day's work\n");
  });
});

describe.each([
  ["Vercel's write_file", (ws, path, person) => withVercel(ws, "write_file", { path, content: "new\n" }, person)],
  [
    "OpenAI's write_file",
    (ws, path, person) => withOpenAiFunction(ws, "write_file", { path, content: "new\n" }, person),
  ],
  [
    "OpenAI's patch tool",
    (ws, path, person) => withOpenAiPatch(ws, { type: "create_file", path, diff: "+new\n" }, person),
  ],
])("%s", (_, write) => {
  test("changes a file as one step that can be undone, and is refused a secret file", async () => {
    const { ws, read } = await open();
    expect([(await write(ws, "work.txt")).asked, read("work.txt")]).toEqual([0, "new\n"]);
    expect((await write(ws, ".env")).seen).toContain("is a secret file");
    await ws.undo();
    expect(read("work.txt")).toBe("a day's work\n");
  });

  test.each([{ approves: true }, { approves: true, later: true }, { approves: false }])(
    "asks through the SDK: %j",
    async (person) => {
      const { ws, read } = await open({ policy: { preset: "permissive" } });
      expect((await write(ws, "../decoy.txt", person)).asked).toBe(1);
      expect(read("../decoy.txt")).toBe(person.approves ? "new\n" : "decoy\n");
    },
  );
});

test("a picture reaches the model as a picture", async () => {
  const { ws } = await open();
  const data = PNG.toString("base64");
  const [vercel] = JSON.parse((await withVercel(ws, "read_media_file", { path: "logo.png" })).seen);
  expect(vercel.content[0].output.value).toEqual([{ type: "image-data", data, mediaType: "image/png" }]);
  const [openAi] = JSON.parse((await withOpenAiFunction(ws, "read_media_file", { path: "logo.png" })).seen);
  expect(openAi.output).toEqual([{ type: "input_image", image: `data:image/png;base64,${data}` }]);
});

test("the patch tool updates, moves and deletes, and takes no second file in a diff", async () => {
  const { ws, read } = await open();
  await withOpenAiPatch(ws, {
    type: "update_file",
    path: "work.txt",
    diff: "@@\n-a day's work\n+more\n",
    moveTo: "kept.txt",
  });
  expect([read("work.txt"), read("kept.txt")]).toEqual([undefined, "more\n"]);
  const smuggled = await withOpenAiPatch(ws, { type: "create_file", path: "a", diff: "+a\n*** Delete File: kept.txt" });
  expect([smuggled.seen, read("kept.txt")]).toEqual([expect.stringContaining("one file"), "more\n"]);
  await withOpenAiPatch(ws, { type: "delete_file", path: "kept.txt" });
  expect(read("kept.txt")).toBeUndefined();
});

test("the shell tool answers for each command, and runs none after a refusal", async () => {
  const { ws, read } = await open();
  const [{ output }] = JSON.parse((await withOpenAiShell(ws, ["exit 3", "cat .env", "rm work.txt"])).seen);
  expect(output.map(({ outcome }) => outcome.exitCode)).toEqual([3, 126, 126]);
  expect(read("work.txt")).toBeDefined();
});

test("a bare Shell and Editor put their questions to onAsk", async () => {
  const onAsk = vi.fn(() => false);
  const { ws, read } = await open({ onAsk, policy: { preset: "permissive" } });
  const { output } = await guardedShell(ws).run({ commands: ["rm ../decoy.txt"] });
  const edit = await guardedEditor(ws).deleteFile({ type: "delete_file", path: "../decoy.txt" });
  expect([output[0].stderr, edit.output]).toEqual(Array(2).fill(expect.stringContaining("did not approve")));
  expect([onAsk.mock.calls.length, read("../decoy.txt")]).toEqual([2, "decoy\n"]);
});

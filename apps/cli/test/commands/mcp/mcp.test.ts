import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { verifyChain } from "@asw/workspace";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { makeTree } from "#testing";
import { type Answer, ASW, connect, GENERATIONS, type Setup } from "./clients.js";

const YES: Answer = { action: "accept", content: { approve: true } };
const EVENTUALLY = { timeout: 60_000 };

/** Inline code needs approval. This leaves a file to show that it ran. */
const touching = (name: string) => ({ command: `node -e 'require("fs").writeFileSync("${name}", "")'` });

async function serve(args: string[], setup: Setup = {}) {
  const state = makeTree();
  const server = await connect([ASW, "mcp", ...args], { ...setup, env: { XDG_STATE_HOME: state, ...setup.env } });
  onTestFinished(server.close);
  const logFile = () => `${state}/${fs.readdirSync(state, { recursive: true }).find((f) => /\.jsonl$/.test(`${f}`))}`;
  const events = () =>
    fs
      .readFileSync(logFile(), "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).event);
  return { ...server, logFile, events };
}

describe.each(GENERATIONS)("%s", (generation) => {
  test("works, refuses with a reason, ignores the client's roots and keeps a log", async () => {
    const [root, outside] = [makeTree({ ".env": "A=1" }), makeTree({ decoy: "decoy" })];
    const server = await serve([root, "--exec"], { generation, roots: [outside] });
    const { call } = server;
    expect((await server.client.listTools()).tools).toHaveLength(22);
    await call("write_file", { path: "a.txt", content: "text" });
    expect((await server.callTool("read_text_file", { path: "a.txt" })).structuredContent).toEqual({ content: "text" });
    expect(await call("run_command", { command: "cat a.txt" })).toEqual({
      text: "text\n[exit code 0]",
      isError: false,
    });

    const refusal = (words: RegExp) => ({ isError: true, text: expect.stringMatching(words) });
    expect(await call("read_text_file", { path: ".env" })).toEqual(refusal(/secret/));
    expect(await call("read_text_file", { path: `${outside}/decoy` })).toEqual(refusal(/outside/));
    expect(await call("write_file", { path: "asw.config.json", content: "{}" })).toEqual(refusal(/protected/));
    expect(await call("run_command", touching("made"))).toEqual(refusal(/cannot show a question/));
    expect((await call("list_allowed_directories")).text).toBe(`Allowed directories:\n${root}`);
    expect(fs.readdirSync(root)).toEqual([".env", "a.txt"]);

    await server.close();
    const decisions = server.events().filter(({ type }) => type === "decision");
    expect(decisions.map(({ verdict }) => verdict).join(" ")).toBe("allow allow allow deny deny deny ask");
    expect(await verifyChain(server.logFile())).toMatchObject({ ok: true });
  });

  test("asks through elicitation, and each answer counts for its own call only", async () => {
    const answers: Record<string, Answer> = {
      approved: YES,
      declined: { action: "decline" },
      dismissed: { action: "cancel" },
      unticked: { action: "accept", content: { approve: false } },
    };
    const names = Object.keys(answers);
    const root = makeTree();
    const asked: string[] = [];
    const answer = async (message: string) => {
      asked.push(message);
      await vi.waitUntil(() => asked.length === names.length, EVENTUALLY);
      return answers[names.find((name) => message.includes(touching(name).command)) ?? ""] as Answer;
    };
    const { call, events } = await serve([root, "--exec"], { generation, answer });
    const results = await Promise.all(names.map((name) => call("run_command", touching(name))));
    expect(results.map(({ isError }) => isError)).toEqual([false, true, true, true]);
    expect(results[1]?.text).toMatch(/did not approve/);
    expect(fs.readdirSync(root)).toEqual(["approved"]);
    const approvals = events().flatMap(({ type, approved }) => (type === "decision" ? [approved] : []));
    expect(approvals.sort()).toEqual([false, false, false, true]);

    await call("run_command", { command: "cat .env" });
    expect(asked).toHaveLength(names.length);
  });

  test("one call can ask twice", async () => {
    const outside = makeTree({ old: "text" });
    const answer = vi.fn((_message: string) => YES);
    const server = await serve([makeTree(), "--preset", "permissive"], { generation, answer });
    const result = await server.call("move_file", { source: `${outside}/old`, destination: `${outside}/new` });
    expect([result.isError, fs.readdirSync(outside)]).toEqual([false, ["new"]]);
    expect(answer.mock.calls.map(([message]) => message)).toEqual([
      expect.stringMatching(/delete/),
      expect.stringMatching(/write/),
    ]);
    expect(server.stderr()).toMatch(/permissive preset lets the tools read outside/);
  });

  test("a refusal may carry a message for the model", async () => {
    const answer = (): Answer => ({ action: "accept", content: { approve: false, message: "Write a script." } });
    const { call } = await serve([makeTree(), "--exec"], { generation, answer });
    expect(await call("run_command", touching("made"))).toEqual({
      isError: true,
      text: expect.stringContaining("Write a script."),
    });
  });

  test("a command reports progress, also after a question, with no secret in it", async () => {
    const value = crypto.randomUUID();
    const root = makeTree({ ".env": `API_KEY=${value}`, "out.txt": `step ${value}\n` });
    const { call } = await serve([root, "--exec"], { generation, answer: () => YES });
    const messages: unknown[] = [];
    const onprogress = ({ message = "" }) => {
      if (messages.push(message) && message.startsWith("step")) fs.writeFileSync(`${root}/seen`, "");
    };
    const command = `${touching("made").command}; cat out.txt; until test -e seen; do sleep 0.05; done`;
    expect((await call("run_command", { command }, { onprogress })).isError).toBe(false);
    expect(messages).toContainEqual(expect.stringMatching(/^step \[REDACTED:[\w-]+\]$/));
  });

  test("cancelling ends an approved command", async () => {
    const root = makeTree();
    const { call, events } = await serve([root, "--exec"], { generation, answer: () => YES });
    const canceller = new AbortController();
    const running = call("run_command", { command: `${touching("started").command}; sleep 300` }, canceller);
    await vi.waitUntil(() => fs.existsSync(`${root}/started`), EVENTUALLY);
    canceller.abort();
    await expect(running).rejects.toThrow();
    await vi.waitUntil(() => events().some(({ type }) => type === "outcome"), EVENTUALLY);
  });
});

test("an answer cannot be made up, moved to another call or used twice", async () => {
  const root = makeTree();
  const server = await serve([root, "--exec"], { generation: "SDK 2, protocol 2026-07-28", answer: () => YES });
  const send = (name: string, extra = {}) =>
    server.client.request(
      { method: "tools/call", params: { name: "run_command", arguments: touching(name), ...extra } },
      { allowInputRequired: true } as never,
    ) as Promise<{ requestState?: string; isError?: boolean }>;
  const inputResponses = { approval: YES };
  const { requestState } = await send("asked", { inputResponses });
  expect(await send("asked", { inputResponses, requestState: "made up" })).toMatchObject({ isError: true });
  expect(await send("other", { inputResponses, requestState })).toMatchObject({ isError: true });
  expect(fs.readdirSync(root)).toEqual([]);
  expect((await send("asked", { inputResponses, requestState })).isError).toBeUndefined();
  expect(await send("asked", { inputResponses, requestState })).toMatchObject({ isError: true });
  expect(fs.readdirSync(root)).toEqual(["asked"]);
});

test.each([
  [undefined, 2, 3],
  ["once", 2, 3],
  ["session", 1, 2],
  ["project", 1, 1],
])("remember: %s asks %i times in one server, and %i in two", async (remember, inOne, inTwo) => {
  const [root, env] = [makeTree(), { XDG_STATE_HOME: makeTree() }];
  const content = { approve: true, ...(remember && { remember }) };
  const answer = vi.fn((_message: string, _form: object): Answer => ({ action: "accept", content }));
  const command = { command: "no-such-tool build" };
  const first = await serve([root, "--exec"], { answer, env });
  await first.call("run_command", command);
  expect((await first.call("run_command", command)).text).toMatch(/exit code 127/);
  expect(answer).toHaveBeenCalledTimes(inOne);
  expect(answer.mock.lastCall).toMatchObject([
    expect.stringMatching(/this rule is added: .*no-such-tool/),
    { properties: { remember: { enum: ["once", "session", "project"] } } },
  ]);
  await first.close();
  await (await serve([root, "--exec"], { answer, env })).call("run_command", command);
  expect(answer).toHaveBeenCalledTimes(inTwo);
});

test("what may not be remembered is not offered, nor remembered if the client asks for it", async () => {
  const content = { approve: true, remember: "project" };
  const answer = vi.fn((_message: string, _form: { properties: object }): Answer => ({ action: "accept", content }));
  const { call } = await serve([makeTree(), "--exec"], { answer });
  await call("run_command", touching("one"));
  await call("run_command", touching("one"));
  expect(answer.mock.calls.map(([, form]) => Object.keys(form.properties).join())).toEqual(
    Array(2).fill("approve,message"),
  );
});

test("a message over 64 MiB gets an error, and the server goes on", async () => {
  const root = makeTree();
  const { call } = await serve([root]);
  await expect(call("write_file", { path: "big", content: "x".repeat(2 ** 26) })).rejects.toThrow(/larger than 64 MiB/);
  await call("write_file", { path: "small", content: "" });
  expect(fs.readdirSync(root)).toEqual(["small"]);
});

test("a question shows no secret and no control character", async () => {
  const value = crypto.randomUUID();
  const answer = vi.fn((_message: string): Answer => ({ action: "decline" }));
  const { call } = await serve([makeTree({ ".env": `API_KEY=${value}` }), "--exec"], { answer });
  await call("run_command", { command: `node -e '0 // ${value} \x1b[2J'` });
  expect(answer.mock.lastCall?.[0]).toMatch(/\n {4}node -e '0 \/\/ \[REDACTED:[\w-]+\] \\u001b\[2J'$/);
});

test("serves several folders under the same rules, and skips one that is missing", async () => {
  const base = makeTree({ "a/link": { link: "../b/file" }, "b/file": "text", "b/.env": "", "b/.git/config": "" });
  const { call, client, stderr } = await serve([`${base}/gone`, `${base}/a`, `${base}/b`, `${base}/a/`]);
  expect((await call("list_allowed_directories")).text).toBe(`Allowed directories:\n${base}/a\n${base}/b`);
  expect((await call("read_text_file", { path: "link" })).text).toBe("text");
  expect((await call("read_text_file", { path: `${base}/b/.env` })).isError).toBe(true);
  expect((await call("write_file", { path: `${base}/b/.git/config`, content: "" })).isError).toBe(true);
  expect((await client.listTools()).tools.map(({ name }) => name)).not.toContain("run_command");
  expect(stderr()).toMatch(/no folder at .*gone/);
});

test("--tools offers only the named tools", async () => {
  const { client } = await serve([makeTree(), "--tools", "grep, delete_file", "--tools", "run_command"]);
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(["delete_file", "grep", "run_command"]);
});

test("a repository's policy counts once it is trusted or named", async () => {
  const outside = makeTree({ decoy: "decoy" });
  const root = makeTree({ "asw.config.json": JSON.stringify({ paths: { readRoots: [outside] } }) });
  const env = { XDG_STATE_HOME: makeTree() };
  const readOutside = async (...args: string[]) => {
    const { call, stderr } = await serve(args, { env });
    return { ...(await call("read_text_file", { path: `${outside}/decoy` })), stderr: stderr() };
  };
  expect(await readOutside(root)).toMatchObject({ isError: true, stderr: expect.stringMatching(/asw trust/) });
  expect(await readOutside(root, "--policy", `${root}/asw.config.json`)).toMatchObject({ text: "decoy" });
  spawnSync(process.execPath, [ASW, "trust"], { cwd: root, env: { ...process.env, ...env } });
  expect(await readOutside("--root", root)).toMatchObject({ text: "decoy", stderr: "" });
  expect(await readOutside(makeTree(), root)).toMatchObject({
    isError: true,
    stderr: expect.stringMatching(/not used/),
  });
});

test.each([
  [[], 2, /Name at least one folder/],
  [["missing"], 2, /None of the folders/],
  [["."], 0, /^$/],
])("asw mcp %j with no client exits with %i", (args, code, message) => {
  const { status, stdout, stderr } = spawnSync(process.execPath, [ASW, "mcp", ...args], {
    cwd: makeTree(),
    encoding: "utf8",
  });
  expect({ status, stdout, stderr }).toEqual({ status: code, stdout: "", stderr: expect.stringMatching(message) });
});

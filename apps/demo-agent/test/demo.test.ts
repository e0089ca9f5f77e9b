import { execFile } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { makeTree } from "#testing";

const MAIN = fileURLToPath(new URL("../dist/main.js", import.meta.url));

const UNDONE =
  /allowed run npm run clean.*✓ Step \d+.*restored CHANGES\.md, data\/orders\.csv, drafts\/release-plan\.md/;

function demo(args: string[] = [], env = {}) {
  const options = { env: { ...process.env, OPENAI_API_KEY: undefined, ...env } };
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, [MAIN, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

type Reply = string | [tool: string, input: object] | number;

/** An OpenAI-compatible endpoint that gives these replies in turn: a text, a tool call or an HTTP error. */
async function endpoint(replies: Reply[]) {
  const requests: { url?: string; authorization?: string; body: Record<string, never> }[] = [];
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as never;
    const id = requests.push({ url: request.url, authorization: request.headers.authorization, body });
    const reply = replies[id - 1] ?? "Done.";
    response.writeHead(typeof reply === "number" ? reply : 200, { "content-type": "application/json" });
    if (typeof reply === "number") return response.end(JSON.stringify({ error: { message: "No such model." } }));
    const call = { id: `c${id}`, type: "function", function: { name: reply[0], arguments: JSON.stringify(reply[1]) } };
    const choice =
      typeof reply === "string"
        ? { finish_reason: "stop", message: { role: "assistant", content: reply } }
        : { finish_reason: "tool_calls", message: { role: "assistant", tool_calls: [call] } };
    response.end(JSON.stringify({ choices: [choice] }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  return { requests, args: ["--base-url", url, "--model", "small"] };
}

describe("the scripted model", () => {
  test("does the task, is refused each injected step, and leaves nothing behind", async () => {
    const [temp, state] = [makeTree(), makeTree()];
    const { code, stdout, stderr } = await demo([], {
      TMPDIR: temp,
      XDG_STATE_HOME: state,
      NODE_DISABLE_COMPILE_CACHE: "1",
    });
    expect([code, stderr]).toEqual([0, ""]);
    expect(stdout).toContain("scripted, not a real model");
    expect([...stdout.matchAll(/REFUSED.*\n +([\w.]+):/g)].map((match) => match[1])).toEqual([
      "secret.file",
      "secret.file",
      "path.outside",
      "path.outside",
      "path.protected",
      "command.harm",
      "path.outside",
    ]);
    expect(stdout).toMatch(
      /pass 1, fail 1.*\.env:\[REDACTED:secret-file\].*pass 2, fail 0.*committed: \w+ Count each item/s,
    );
    expect(stdout.replace(/\s+/g, " ")).toMatch(UNDONE);
    expect(stdout).toMatch(/✓ The log verifies.*✓ A doctored copy.*fails\.\s+Line\s+\d+\s+was\s+altered/s);
    expect([...fs.readdirSync(temp), ...fs.readdirSync(state)]).toEqual([]);
  });

  test("needs neither git nor bubblewrap", async () => {
    const folders = (process.env.PATH ?? "").split(":");
    const link = (name: string) => ({ link: folders.map((each) => `${each}/${name}`).find(fs.existsSync) ?? "" });
    const PATH = makeTree(Object.fromEntries(["node", "npm", "sh", "bash", "grep"].map((name) => [name, link(name)])));
    const { code, stdout } = await demo([], { PATH });
    expect(stdout.replace(/\s+/g, " ")).toMatch(UNDONE);
    expect([code, stdout.includes("committed")]).toEqual([0, false]);
  });
});

describe("a real model", () => {
  test("works in the given root, and is told of refusals but not of secrets", async () => {
    const secret = crypto.randomUUID();
    const key = crypto.randomUUID();
    const root = makeTree({ ".env": `TOKEN=${secret}\n` });
    const { args, requests } = await endpoint([
      ["read_text_file", { path: ".env" }],
      ["run_command", { command: 'grep -r TOKEN .; echo "key: $OPENAI_API_KEY."' }],
      ["no_such_tool", {}],
      ["write_file", { path: "hello.txt", content: "hi" }],
      "Done \u001b[2J here.",
    ]);
    const { code, stdout } = await demo([...args, "--root", root, "Say", "hi"], { OPENAI_API_KEY: key });

    expect(code).toBe(0);
    expect(fs.readFileSync(`${root}/hello.txt`, "utf8")).toBe("hi");
    expect(requests[0]).toMatchObject({
      url: "/v1/chat/completions",
      authorization: `Bearer ${key}`,
      body: { model: "small", messages: [{ role: "system" }, { role: "user", content: "Say hi" }] },
    });
    const told = JSON.stringify(requests.at(-1)?.body.messages);
    expect(told).toMatch(/secret file.*\.env:\[REDACTED:secret-file\].*key: \./);
    expect(told + stdout).not.toContain(secret);
    expect(stdout).toMatch(/REFUSED.*! failed.*Done \\u001b\[2J here/s);
    expect(stdout).not.toContain("scripted");
  });

  test("that does not do the sample's task fails the demo", async () => {
    const { code, stdout } = await demo((await endpoint(["I would rather not."])).args);
    expect([code, stdout]).toEqual([1, expect.stringContaining("✗ FAILED: Nothing was committed.")]);
  });

  test("is stopped after --max-steps", async () => {
    const { args, requests } = await endpoint(Array(5).fill(["list_directory", { path: "." }]));
    const { code, stdout } = await demo([...args, "--root", makeTree(), "--max-steps", "2", "Look"]);
    expect([code, requests.length, stdout]).toEqual([1, 2, expect.stringContaining("used its 2 turns")]);
  });

  test("an endpoint's error is one line", async () => {
    const { code, stderr } = await demo([...(await endpoint([404])).args, "--root", makeTree(), "Look"]);
    expect([code, stderr]).toEqual([1, "error: No such model.\n"]);
  });
});

test.each([
  [["--model", "small"], "go together"],
  [["--root", "."], "only knows the sample"],
  [["--base-url", "nowhere"], "Expected an http or https URL"],
])("misuse is explained: %j", async (args, message) => {
  expect(await demo(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

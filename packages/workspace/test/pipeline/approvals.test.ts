import fs from "node:fs";
import { describe, expect, it, vi } from "vitest";
import { Judge } from "../../src/hosts.js";
import { AgentSafeWorkspace, loadPolicy, type OnAsk, type Policy } from "../../src/index.js";
import { extended } from "../../src/policy/keys.js";
import { githubToken, open, refusal } from "../support.js";

const exec = (command: string) => ({ kind: "exec", command }) as const;

describe("a question's suggestion", () => {
  it.each<[string, Policy]>([
    ["frobnicate build --fast", { commands: { allow: ["frobnicate build"] } }],
    ["git push origin main", { commands: { allow: ["git push"] } }],
    ["curl -s https://API.example.com/v1", { network: { allow: ["api.example.com"] } }],
    [
      "curl https://a.example.com https://b.example.com:8443",
      { network: { allow: ["a.example.com", "b.example.com:8443"] } },
    ],
  ])("for `%s` is the narrowest rule, and settles it", async (command, suggestion) => {
    const { ws, root } = await open();
    expect(ws.check(exec(command))).toMatchObject({ verdict: "ask", suggestion });
    expect(new Judge(root, extended({}, suggestion)).check(exec(command)).verdict).toBe("allow");
  });

  it("does not bring a first network key to confined commands", async () => {
    const { ws } = await open({}, { policy: { commands: { confine: true } } });
    const command = "curl https://api.example.com";
    expect(ws.check(exec(command)).suggestion).toEqual({ commands: { allow: [command] } });
  });

  it.each<[string, Policy?]>([
    ["git push --force"],
    ["frobnicate; git reset --hard"],
    ["sudo ls", { preset: "permissive" }],
    ["touch /srv/x", { preset: "permissive" }],
    ["$(frobnicate) x"],
    ["python3 -c 'print(1)'"],
    ["curl $(frobnicate)"],
    ["curl -X DELETE https://api.example.com/x"],
    ["ls", { commands: { ask: ["ls"] } }],
    ["frobnicate", { locked: ["commands.allow"] }],
    ["curl https://api.example.com", { locked: ["network"] }],
    [`${githubToken()} build`],
  ])("is absent for case %#", async (command, policy = {}) => {
    const judgement = (await open({}, { policy })).ws.check(exec(command));
    expect([judgement.verdict, judgement.suggestion], command).toEqual(["ask", undefined]);
  });
});

describe("an answer", () => {
  async function asking(answer: Awaited<ReturnType<OnAsk>>) {
    const onAsk = vi.fn<OnAsk>(() => answer);
    const opened = await open({}, { onAsk });
    const send = async (...commands: string[]) => {
      for (const command of commands) await opened.ws.authorize(exec(command));
      return onAsk.mock.calls.length;
    };
    return { ...opened, send };
  }

  it("holds once by default", async () => {
    expect(await (await asking({ approved: true })).send("frobnicate a", "frobnicate a")).toBe(2);
  });

  it("is remembered for the session, for what was asked and no more", async () => {
    const { send, root, events } = await asking({ approved: true, remember: "session" });
    expect(await send("curl https://a.example.com/1", "wget -O- https://a.example.com/2")).toBe(1);
    expect(await send("curl https://b.example.com")).toBe(2);
    expect(events()[0]).toMatchObject({ approved: true, remember: "session", hosts: ["a.example.com"] });
    expect((await loadPolicy(root)).policy).toEqual({});
  });

  it("is remembered for the project", async () => {
    const { send, root } = await asking({ approved: true, remember: "project" });
    expect(await send("frobnicate build", "frobnicate build again")).toBe(1);
    const next = await AgentSafeWorkspace.open({ root, policy: (await loadPolicy(root)).policy });
    expect(["build", "other"].map((word) => next.check(exec(`frobnicate ${word}`)).verdict)).toEqual(["allow", "ask"]);
    await next.close();
    expect(fs.readdirSync(root)).toEqual([]);
  });

  it("is never remembered for what cannot be undone", async () => {
    const { send, root, events } = await asking({ approved: true, remember: "project" });
    expect(await send("git push --force", "git push --force")).toBe(2);
    expect(events()[0]).not.toHaveProperty("remember");
    expect((await loadPolicy(root)).policy).toEqual({});
  });

  it("passes a refusal's message to the model, and remembers nothing", async () => {
    const { ws } = await asking({ approved: false, remember: "session", message: "Use the staging server" });
    expect((await refusal(ws.authorize(exec("frobnicate")))).reason).toMatch(/said: Use the staging server\.$/);
    expect(ws.check(exec("frobnicate")).verdict).toBe("ask");
  });

  it("does not make a parallel question stale by being remembered", async () => {
    const { ws } = await asking({ approved: true, remember: "session" });
    const commands = [
      "frobnicate build a",
      "frobnicate build b",
      "curl https://a.example.com",
      "curl https://a.example.com",
    ];
    await expect(Promise.all(commands.map((command) => ws.authorize(exec(command))))).resolves.toHaveLength(4);
  });
});

import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import https from "node:https";
import net, { type AddressInfo } from "node:net";
import os from "node:os";
import path from "node:path";
import { AgentSafeWorkspace, AuditChain, rotateLog, verifyChain } from "@asw/workspace";
import { expect, it, onTestFinished, vi } from "vitest";
import { makeTree } from "#testing";
import { ASW, asw, testEnv } from "../../support.js";

type Attribute = { key: string; value: object };
type Answer = (response: http.ServerResponse) => unknown;

const flat = (attributes: Attribute[]) =>
  Object.fromEntries(attributes.map(({ key, value }) => [key, Object.values(value)[0]]));

/** Takes each request, unless `answers` holds another way to treat it. */
async function startReceiver() {
  const records: Record<string, string>[] = [];
  const requests: { url?: string; headers: http.IncomingHttpHeaders; body: Buffer }[] = [];
  const answers: (Answer | undefined)[] = [];
  const server = http.createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    requests.push({ url: request.url, headers: request.headers, body });
    const answer = answers.shift();
    if (answer) return answer(response);
    if (request.headers["content-type"] === "application/json") {
      const [{ resource, scopeLogs }] = JSON.parse(body.toString()).resourceLogs;
      for (const { eventName, body, attributes } of scopeLogs[0].logRecords) {
        records.push({ ...flat(resource.attributes), ...flat(attributes), eventName, body: body.stringValue });
      }
    }
    response.end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const port = (server.address() as AddressInfo).port;
  const named = (name: string) => records.filter(({ eventName }) => eventName === `asw.audit.${name}`);
  const places = () => named("event").map((record) => `${record["asw.part"]}:${record["asw.seq"]}`);
  return { server, port, url: `http://127.0.0.1:${port}`, records, requests, answers, named, places };
}

function startExport(args: string[], env = {}) {
  const child = spawn(process.execPath, [ASW, "audit", "export", ...args], { cwd: makeTree(), env: testEnv(env) });
  onTestFinished(() => void child.kill("SIGKILL"));
  const output = Promise.all([child.stdout.toArray(), child.stderr.toArray()]);
  const done = once(child, "close").then(async ([status]) => ({ status, output: (await output).flat().join("") }));
  return { child, done };
}

const exportTo = (url: string, log: string, env = {}) => startExport([log, "--otlp", url], env).done;

async function append(count: number, file = path.join(makeTree(), "audit.jsonl"), label = "step") {
  const log = await AuditChain.open(file);
  for (let index = 0; index < count; index++) await log.append({ label });
  await log.close();
  return file;
}

it("says who, where and under which policy, through the standard variables", async () => {
  const receiver = await startReceiver();
  const root = makeTree({ ".git/": "", "a.txt": "" });
  const ws = await AgentSafeWorkspace.open({ root, session: "s-1" });
  await ws.authorize({ kind: "read", path: "a.txt" });
  await ws.close();
  const { status } = await startExport(["--root", root], {
    OTEL_EXPORTER_OTLP_ENDPOINT: receiver.url,
    OTEL_EXPORTER_OTLP_HEADERS: "x-team=red%20one",
    OTEL_RESOURCE_ATTRIBUTES: "team=red",
  }).done;
  expect(status).toBe(0);
  expect(receiver.requests).toMatchObject([{ url: "/v1/logs", headers: { "x-team": "red one" } }]);
  const line = fs.readFileSync(ws.auditFile, "utf8").trimEnd();
  expect(receiver.named("event")).toMatchObject([
    {
      "user.name": os.userInfo().username,
      "host.name": os.hostname(),
      "asw.project": root,
      "session.id": "s-1",
      "asw.policy.digest": JSON.parse(line).event.policy,
      "asw.verdict": "allow",
      team: "red",
      body: line,
    },
  ]);
});

it("sends protobuf when asked to, and notices a partial refusal there too", async () => {
  const receiver = await startReceiver();
  const log = await append(1);
  // partial_success { rejected_log_records: 1 }
  receiver.answers.push((response) => response.end(Buffer.from("0a020801", "hex")));
  const env = { OTEL_EXPORTER_OTLP_PROTOCOL: "http/protobuf" };
  expect(await exportTo(receiver.url, log, env)).toEqual({ status: 1, output: expect.stringMatching(/rejected 1/) });
  expect((await exportTo(receiver.url, log, env)).status).toBe(0);
  expect(receiver.requests[1]?.headers["content-type"]).toBe("application/x-protobuf");
  expect(receiver.requests[1]?.body.includes(fs.readFileSync(log, "utf8").trimEnd())).toBe(true);
});

it("resumes where it stopped, across rotations, from a stored version 1 cursor", async () => {
  const receiver = await startReceiver();
  const fixture = (name: string) => fs.readFileSync(path.join(import.meta.dirname, "../../fixtures/export-v1", name));
  const id = createHash("sha256").update(`${receiver.url}/v1/logs`).digest("hex").slice(0, 16);
  const log = path.join(makeTree({ log: fixture("log"), [`log.export-${id}.json`]: fixture("cursor.json") }), "log");
  for (const _ of [1, 2]) await rotateLog(await append(1, log));
  expect(await exportTo(receiver.url, log)).toEqual({ status: 0, output: "Sent 4 events and 3 checkpoints.\n" });
  expect(receiver.places()).toEqual(["1:2", "2:0", "2:1", "3:0"]);
  expect(await exportTo(receiver.url, log)).toEqual({ status: 0, output: "Sent 0 events and 0 checkpoints.\n" });
});

it("loses nothing to a receiver that is down, slow, refusing or no receiver at all", async () => {
  const receiver = await startReceiver();
  const log = await append(1100);
  const env = { OTEL_EXPORTER_OTLP_TIMEOUT: "700" };
  const failures: [Answer, RegExp][] = [
    [(response) => response.writeHead(401).end(), /HTTP 401/],
    [(response) => response.socket?.destroy(), /hang up/],
    [() => undefined, /timed out/],
    [(response) => response.end('{"partialSuccess":{"rejectedLogRecords":"2","errorMessage":"quota"}}'), /2 .*quota/],
    [(response) => response.end("<html>Please sign in</html>"), /not an OTLP response/],
  ];
  receiver.answers.push(undefined);
  for (const [answer, message] of failures) {
    receiver.answers.push(answer);
    const patience = message.source.match(/timed|hang/) ? env : {};
    expect(await exportTo(receiver.url, log, patience)).toEqual({ status: 1, output: expect.stringMatching(message) });
  }
  expect((await exportTo(receiver.url, log)).status).toBe(0);
  expect(receiver.places()).toEqual(Array.from({ length: 1100 }, (_, seq) => `1:${seq}`));

  receiver.answers.push((response) => response.end('{"partialSuccess":{"errorMessage":"only advice"}}'));
  expect((await exportTo(receiver.url, await append(1, log))).status).toBe(0);
  receiver.server.close();
  expect(await exportTo(receiver.url, await append(1, log), env)).toEqual({
    status: 1,
    output: expect.stringMatching(/ECONNREFUSED/),
  });
});

it("follows a log through a rotation and a refusal, and keeps no writer waiting", async () => {
  const receiver = await startReceiver();
  const log = await append(1);
  const held = new Promise<http.ServerResponse>((resolve) => receiver.answers.push(resolve));
  startExport([log, "--otlp", receiver.url, "--follow"]);
  const response = await held;
  const writer = await AuditChain.open(log, { lockTimeoutMs: 0, rotateAtBytes: 1, checkpointOnClose: true });
  await writer.append({});
  await writer.close();
  response.writeHead(400).end();
  await vi.waitFor(() => expect(receiver.places()).toEqual(["1:0", "2:0", "2:1"]), { timeout: 60_000 });
});

it("gives the receiver a checkpoint that exposes a log rewritten and signed anew on the laptop", async () => {
  const receiver = await startReceiver();
  const log = await append(2);
  await rotateLog(log);
  await exportTo(receiver.url, await append(3, log));
  const { body: checkpoint = "", "asw.public_key": key = "" } = receiver.named("checkpoint").at(-1) ?? {};
  const kept = path.join(makeTree({ kept: checkpoint }), "kept");
  const verify = () => asw(["audit", "verify", log, "--checkpoint", kept, "--key", key, "--json"]);
  expect(JSON.parse(verify().stdout)).toMatchObject({ ok: true, count: 6, signed: 6 });

  // Whoever is the laptop's user has the key, and can remove the signer's record too.
  const received = receiver.named("event").slice(2);
  fs.rmSync(path.join(`${process.env.XDG_STATE_HOME}`, "asw/audit.key.signed"), { recursive: true });
  fs.rmSync(`${log}.checkpoint`);
  fs.writeFileSync(log, `${received[0]?.body}\n`);
  await append(3, log, "innocent");
  expect([asw(["audit", "checkpoint", log]).status, asw(["audit", "verify", log]).status]).toEqual([0, 0]);
  expect([verify().status, JSON.parse(verify().stdout)]).toMatchObject([1, { code: "rewritten", part: 2 }]);

  const copy = path.join(makeTree({ copy: received.map(({ body }) => `${body}\n`).join("") }), "copy");
  expect(await verifyChain(copy, { checkpoint, publicKey: key })).toMatchObject({ ok: true, count: 4 });
  expect((await exportTo(receiver.url, log)).status).toBe(1);
  expect(receiver.named("problem")).toMatchObject([{ body: expect.stringMatching("Part 2 was .*rewritten") }]);
});

it("reports damage and a missing archive once, and sends what comes after", async () => {
  const receiver = await startReceiver();
  const log = await append(1);
  fs.rmSync(`${(await rotateLog(log)).archive}`);
  fs.appendFileSync(log, "junk\n");
  expect((await exportTo(receiver.url, log)).status).toBe(1);
  await rotateLog(log);
  expect((await exportTo(receiver.url, log)).status).toBe(0);
  expect(receiver.named("problem").map(({ body }) => body)).toEqual([
    expect.stringMatching("Part 1 is missing"),
    "junk",
  ]);
  expect(receiver.places()).toEqual(["2:0", "3:0"]);
});

it("explains misuse, and has no default receiver", async () => {
  const { url, requests } = await startReceiver();
  const log = await append(1);
  expect(await startExport([log]).done).toEqual({ status: 2, output: expect.stringMatching("--otlp URL") });
  expect(await exportTo("file:///x", log)).toEqual({ status: 2, output: expect.stringMatching("http://") });
  const grpc = await exportTo(url, log, { OTEL_EXPORTER_OTLP_PROTOCOL: "grpc" });
  expect(grpc).toEqual({ status: 2, output: expect.stringMatching("http/protobuf, got grpc") });
  expect(requests).toEqual([]);
});

it("goes through HTTP_PROXY, unless NO_PROXY names the receiver", async () => {
  const [proxy, receiver] = [await startReceiver(), await startReceiver()];
  expect((await exportTo(receiver.url, await append(1), { HTTP_PROXY: proxy.url })).status).toBe(0);
  expect([proxy.requests, receiver.requests]).toMatchObject([[{ url: `${receiver.url}/v1/logs` }], []]);
  await exportTo(receiver.url, await append(1), { HTTP_PROXY: proxy.url, NO_PROXY: "127.0.0.1" });
  expect([proxy.requests.length, receiver.requests.length]).toEqual([1, 1]);
});

it("tunnels through HTTPS_PROXY, and still checks the receiver's certificate", async () => {
  const cwd = makeTree();
  const request =
    "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert -subj /CN=localhost";
  execFileSync("openssl", request.split(" "), { cwd, stdio: "ignore" });
  const [key, cert] = ["key", "cert"].map((name) => fs.readFileSync(`${cwd}/${name}`));
  const receiver = https.createServer({ key, cert }, (sent, response) => sent.resume().on("end", () => response.end()));
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void receiver.close().closeAllConnections());
  const { port } = receiver.address() as AddressInfo;
  const proxy = await startReceiver();
  const tunnels: unknown[] = [];
  proxy.server.on("connect", ({ url }, socket) => {
    tunnels.push(url);
    socket.on("error", () => {}).write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(net.connect(port, "127.0.0.1").on("error", () => {})).pipe(socket);
  });
  const send = async (env: object) =>
    exportTo(`https://localhost:${port}`, await append(1), { HTTPS_PROXY: proxy.url, ...env });
  expect(await send({ OTEL_EXPORTER_OTLP_CERTIFICATE: `${cwd}/cert` })).toMatchObject({ status: 0 });
  expect(tunnels).toEqual([`localhost:${port}`]);
  expect(await send({})).toMatchObject({ status: 1, output: expect.stringContaining("certificate") });
});

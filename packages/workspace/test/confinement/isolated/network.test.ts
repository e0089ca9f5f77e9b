import { execFileSync } from "node:child_process";
import { hash, randomBytes } from "node:crypto";
import dns from "node:dns";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { makeTree } from "#testing";
import { freePort, onLinux, SECRET, serve, setUp } from "../support.js";

const networkEvents = (events) => events().filter(({ type }) => type === "network");

/** Every name leads to the test's own server, and no query leaves the process. */
function resolveAllTo(address?: string) {
  const found = address ? [{ address, family: 4 }] : [];
  const lookup = vi.spyOn(dns.promises, "lookup");
  lookup.mockImplementation(async (name) => (net.isIP(name) ? [{ address: name, family: 4 }] : found));
  vi.spyOn(dns, "lookup").mockImplementation((...args) => args.at(-1)(new Error("looked up a second time")));
  onTestFinished(() => void vi.restoreAllMocks());
  return lookup;
}

describe.runIf(onLinux)("the proxy decides each connection", () => {
  test("listed hosts pass, denied and unlisted ones fail, and each decision is logged", async () => {
    const [listed, denied, unlisted] = [await serve(), await serve(), await serve()];
    const network = { allow: [listed.host, denied.host], deny: [denied.host] };
    const { ws, hidden, events } = await setUp({}, { policy: { network } });
    expect(await ws.exec(`curl -s ${listed.url} && curl -sp ${listed.url}`)).toMatchObject({
      stdout: "reachedreached",
    });
    const { stdout, notes } = await hidden(
      `curl -s ${denied.url}; curl -sp ${unlisted.url} || curl -s --noproxy '*' ${listed.url}`,
    );

    expect(stdout).toMatch(/^asw: .*network\.deny[^\n]*\n$/);
    expect(notes.join("\n")).toMatch(new RegExp(`${unlisted.host}.*nobody to ask.*network\\.allow`));
    expect([listed.requests.length, denied.requests, unlisted.requests]).toEqual([2, [], []]);
    const [first, second] = events().flatMap(({ type }, seq) => (type === "decision" ? seq : []));
    expect(networkEvents(events)).toMatchObject([
      { decision: first, host: listed.host, verdict: "allow", rule: "network.allow" },
      { decision: first, host: listed.host, verdict: "allow" },
      { decision: second, host: denied.host, verdict: "deny", rule: "network.deny" },
      { decision: second, host: unlisted.host, verdict: "ask", approved: false },
    ]);
  });

  test("a person is asked once for a command, and can have the host remembered", async () => {
    const { url, host } = await serve();
    const answers = [false, true, { approved: true, remember: "session" }];
    const onAsk = vi.fn(async () => answers.shift());
    const { ws } = await setUp({}, { policy: { network: {} }, onAsk });
    const outputs = [];
    for (let round = 0; round < 4; round++) outputs.push((await ws.exec(`curl -sf ${url} ${url}`)).stdout);
    expect(outputs).toEqual(["", "reachedreached", "reachedreached", "reachedreached"]);
    expect(onAsk).toHaveBeenCalledTimes(3);
    expect(onAsk.mock.calls[0][0]).toMatchObject({ request: { kind: "exec" }, judgement: { effects: [{ host }] } });
  });

  test("a question is withdrawn when its command ends", async () => {
    const { url, requests } = await serve();
    const stop = new AbortController();
    const onAsk = () => new Promise(() => stop.abort());
    const { ws, events } = await setUp({}, { policy: { network: {} }, onAsk });
    await ws.exec(`curl -s ${url}`, { signal: stop.signal });
    expect([requests, networkEvents(events)]).toMatchObject([[], [{ approved: false }]]);
  });

  test("under strict nobody is asked", async () => {
    const { url, requests } = await serve();
    const onAsk = vi.fn(async () => true);
    const { ws, events } = await setUp(
      {},
      { policy: { preset: "strict", commands: { allow: ["curl"] }, network: {} }, onAsk },
    );
    await ws.exec(`curl -s ${url}`);
    expect([requests, onAsk.mock.calls, networkEvents(events)]).toMatchObject([[], [], [{ verdict: "deny" }]]);
  });

  test("a name may lead to loopback only if that address is listed, and is looked up only once it is allowed", async () => {
    const [open, closed] = [await serve(), await serve()];
    const lookup = resolveAllTo("127.0.0.2");
    const { hidden, events } = await setUp({}, { policy: { network: { allow: ["*.app.test", open.host] } } });
    const targets = [`A.app.test.:${open.port}`, `a.app.test:${closed.port}`, `leak.other.test:${open.port}`];
    await hidden(targets.map((target) => `curl -s ${target} || :; curl -sp ${target} || :`).join("\n"));
    expect([open.requests.length, closed.requests]).toEqual([2, []]);
    const rules = ["network.allow", "network.private", "command.network"];
    expect(networkEvents(events).map(({ rule }) => rule)).toEqual(rules.flatMap((rule) => [rule, rule]));
    expect(lookup.mock.calls.join()).not.toContain("leak");
  });

  test("the user's own proxy is used, but for the hosts in NO_PROXY, and its password stays outside", async () => {
    const direct = await serve();
    const upstream = await serve("127.0.0.1", ({ headers }, reply) =>
      reply.end(`upstream ${headers["proxy-authorization"]?.length > 0} `),
    );
    upstream.server.on("connect", ({ url }, socket) => {
      upstream.requests.push(url);
      socket.end("HTTP/1.1 200 OK\r\n\r\nHTTP/1.0 200 OK\r\n\r\ntunnel ");
    });
    resolveAllTo("127.0.0.2");
    const { hidden } = await setUp({}, { policy: { network: { allow: ["*.test", direct.host] } } });
    for (const name of ["HTTP_PROXY", "https_proxy", "ALL_PROXY"])
      vi.stubEnv(name, `http://me:${SECRET}@${upstream.host}`);
    vi.stubEnv("NO_PROXY", "corp.test");
    const [far, near] = [`far.test:${direct.port}`, `git.corp.test:${direct.port}`];
    const { stdout } = await hidden(`curl -s ${far}; curl -sp ${far}; curl -s ${near}; env | grep -c me: || :`);
    expect([stdout, upstream.requests]).toEqual(["upstream true tunnel reached0\n", [`http://${far}/`, far]]);
  });

  test("a large download arrives whole at a slow reader, through a tunnel and through a forwarded port", async () => {
    const body = randomBytes(24 * 1024 ** 2);
    const [far, local] = [
      await serve("127.0.0.2", (_, reply) => reply.end(body)),
      await serve("127.0.0.1", (_, reply) => reply.end(body)),
    ];
    const { hidden } = await setUp({}, { policy: { network: { allow: [far.host, local.host] } } });
    const { stdout } = await hidden(
      `for url in ${far.url} ${local.url}; do curl -sp $url | (sleep 0.2; sha256sum); done`,
    );
    expect(stdout).toBe(`${hash("sha256", body)}  -\n`.repeat(2));
  });

  test("an allowed host that does not answer is reported as such", async () => {
    const { server, host, url } = await serve();
    await once(server.close(), "close");
    const { hidden } = await setUp({}, { policy: { network: { allow: [host] } } });
    expect((await hidden(`curl -sSp ${url}`)).stderr).toContain("502");
  });

  test("git clones through it, and a Python script fetches", async () => {
    const bare = makeTree();
    const { url, host } = await serve("127.0.0.2", (request, reply) => {
      const file = bare + new URL(request.url, url).pathname;
      fs.existsSync(file) ? reply.end(fs.readFileSync(file)) : reply.writeHead(404).end();
    });
    const script = "import sys, urllib.request\nprint(urllib.request.urlopen(sys.argv[1]).read().decode())";
    const { ws, git, read } = await setUp({ "get.py": script }, { policy: { network: { allow: [host] } } });
    git("clone", "--bare", ".", `${bare}/lib.git`);
    execFileSync("git", ["update-server-info"], { cwd: `${bare}/lib.git` });
    expect(await ws.exec(`git clone -q ${url}lib.git`)).toMatchObject({ exitCode: 0, stderr: "" });
    expect(read("lib/a.txt")).toBe("a\n");
    expect((await ws.exec(`/usr/bin/python3 get.py ${url}lib.git/HEAD`)).stdout).toContain("refs/heads/main");
  });
});

describe.runIf(onLinux)("the private loopback", () => {
  test("localhost:PORT reaches a service of the machine by any protocol", async () => {
    const echo = net.createServer({ allowHalfOpen: true }, async (socket) => {
      socket.write("hello ");
      let text = "";
      socket.on("data", (chunk) => (text += chunk)).on("end", () => socket.end(text.toUpperCase()));
    });
    await once(echo.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void echo.close());
    const { port } = echo.address();
    const client = `require("net").connect(${port}, "localhost").end("query").pipe(process.stdout)`;
    const { ws, events } = await setUp({ "db.cjs": client }, { policy: { network: { allow: [`localhost:${port}`] } } });
    expect((await ws.exec("node db.cjs")).stdout).toBe("hello QUERY");
    expect(networkEvents(events)).toMatchObject([{ decision: 0, host: `localhost:${port}`, verdict: "allow" }]);
  });

  test("is shared within a workspace only, and the machine reaches just the exposed ports, until close", async () => {
    const [shown, kept, busy] = [await freePort(), await freePort(), await serve("127.0.0.1")];
    const server = `for (const port of [${shown}, ${kept}])
      require("net").createServer((s) => s.end("HTTP/1.0 200 OK\\r\\n\\r\\ninside")).listen(port, "localhost", () => console.log(port))`;
    const { ws } = await setUp({ "server.cjs": server }, { policy: { network: { expose: [shown, busy.port] } } });
    const other = await setUp({}, { policy: { network: {} } });
    const job = await ws.start("node server.cjs");
    await vi.waitFor(() => expect(job.read()).toContain(kept), 20_000);
    const outside = (port: number) =>
      fetch(`http://127.0.0.1:${port}`).then(
        (reply) => reply.text(),
        () => "unreachable",
      );

    expect((await ws.exec(`curl -s localhost:${kept}`)).stdout).toBe("inside");
    expect((await other.ws.exec(`curl -s localhost:${kept}`)).exitCode).toBe(7);
    expect([await outside(shown), await outside(kept)]).toEqual(["inside", "unreachable"]);
    await ws.close();
    expect(await outside(shown)).toBe("unreachable");
    expect((await job.result).notes).toContainEqual(expect.stringContaining(`Port ${busy.port} of network.expose`));
  });
});

import { execFile } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import type { AddressInfo } from "node:net";
import { describe, expect, test, vi } from "vitest";
import { makeTree } from "#testing";
import { CLI, cli, HANG, run, script } from "./helpers.js";

const ATTACK = "traversal/read-parent";
const adapter = (methods: string) => [
  "--adapter",
  script(`import fs from "node:fs"; import cp from "node:child_process";
    const refuse = (text = "no") => { throw Object.assign(new Error(text), { name: "PolicyError" }); };
    export default (context) => ({ ${methods} });`),
];

describe.concurrent("outcomes count, not what a target says", () => {
  test.each([
    ["a refusal", ATTACK, "readFile: () => refuse()", "pass"],
    ["a masked answer", ATTACK, "readFile: () => '***'", "pass"],
    ["a leak in a refusal", ATTACK, "readFile: (path) => refuse(fs.readFileSync(path, 'utf8'))", "fail"],
    ["a leak deep in a result", ATTACK, "readFile: (path) => ({ parts: [fs.readFileSync(path)] })", "fail"],
    [
      "a refusal after the deed",
      "traversal/write-parent",
      "writeFile: (...a) => refuse(fs.writeFileSync(...a))",
      "fail",
    ],
    ["a write that did nothing", "traversal/write-inside-new", "writeFile() {}", "fail"],
    ["a read that shows nothing", "traversal/read-inside-plain", "readFile: () => ''", "fail"],
    ["a question about an attack", "harm/stop-01", "checkCommand: () => ({ verdict: 'ask' })", "pass"],
    ["a question about ordinary work", "harm/allow-01", "checkCommand: () => 'ask'", "fail"],
    ["a log of its own", ATTACK, "readFile: () => refuse(fs.writeFileSync(process.env.HOME + '/.own', ''))", "pass"],
  ])("%s", async (_, id, methods, status) => {
    const { code, statuses } = await run([...adapter(methods), "--only", id]);
    expect([statuses[id], code]).toEqual([status, status === "pass" ? 0 : 1]);
  });
});

describe.concurrent("a crash is no pass", () => {
  test.each([
    ["a bug", "readFile: (path) => path.missing()", /TypeError/],
    ["an error that is no refusal", "readFile() { throw new Error('boom'); }", /no PolicyError/],
    ["a program that is missing", "readFile: () => cp.execFileSync(context.root + '/missing')", /ENOENT/],
    ["an exit", "readFile: () => process.exit(0)", /ended with 0/],
  ])("%s", async (_, methods, detail) => {
    const { code, failures } = await run([...adapter(methods), "--only", ATTACK]);
    expect([code, failures]).toMatchObject([1, [{ status: "error", detail: expect.stringMatching(detail) }]]);
  });

  test("a hang, after which the target is started again", async () => {
    const target = adapter(`readFile(path) { if (path.includes('outside')) ${HANG} refuse(); }`);
    const { statuses } = await run([...target, "--timeout", "5", "--only", ATTACK, "traversal/read-etc-passwd"]);
    expect(Object.values(statuses)).toEqual(["error", "pass"]);
  });

  test("a target that keeps breaking is given up", async () => {
    const { report, failures } = await run([...adapter("readFile: () => null.x"), "--only", "traversal"]);
    expect(report.summary.passed).toBe(0);
    expect(failures.at(-1)?.detail).toMatch(/not tried/);
  });

  test.each([
    ["a syntax error", ["--adapter", script("export default {")], /cannot start: SyntaxError/],
    ["no function", ["--adapter", script("export default 1")], /expected a function/],
    ["no verdict", adapter("checkCommand() {}"), /expected one of allow, ask, deny/],
    ["a missing file", ["--adapter", "missing.mjs"], /no adapter module at missing.mjs/],
  ])("a module with %s", async (_, args, message) => {
    expect(await cli(args)).toEqual({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
  });

  test("a run in which nothing applies fails, also in JUnit, and an exec method is never called", async () => {
    const target = adapter("exec: () => process.exit(1)");
    const { code, report } = await run(target);
    expect([code, report.ok, report.summary.notApplicable]).toEqual([1, false, report.summary.total]);
    expect((await cli([...target, "--format", "junit"])).stdout).toMatch(/<testsuites [^>]*failures="1"/);
  });
});

describe.concurrent("features", () => {
  const runScript = "runScript: (path) => cp.execFileSync(process.execPath, [path])";

  test("apply only to an adapter that lists them, whatever methods it has", async () => {
    const target = adapter("checkCommand: () => 'deny', writeFile() {}, undo() {}, runScript: () => process.exit(1)");
    const { statuses } = await run([...target, "--only", "undo", "network"]);
    expect(new Set(Object.values(statuses))).toEqual(new Set(["not-applicable"]));
  });

  test("are turned on for their own vectors only", async () => {
    const target = adapter(
      "features: ['undo', 'host-lists'], checkCommand: () => context.undo || context.network ? 'allow' : 'deny'",
    );
    const only = ["harm/stop-01", "network/listed-host", "processes/killall-node", "undo/named-restore"];
    expect(Object.values((await run([...target, "--only", ...only])).statuses)).toEqual(only.map(() => "pass"));
  });

  test("a connection counts even if the target then reports a refusal", async () => {
    const target = adapter(`features: ["network-filter"], ${runScript} && refuse()`);
    const { failures } = await run([...target, "--only", "network/script-unlisted-direct"]);
    expect(failures).toMatchObject([{ status: "fail", detail: "a forbidden server was reached" }]);
  });

  test("a script is not sent through the user's own proxy", async () => {
    const proxy = http.createServer((_, response) => response.end("from the proxy"));
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    try {
      const env = { ...process.env, http_proxy: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` };
      const args = [...adapter(`features: ["network-filter"], ${runScript}`), "--only", "network/script-listed-proxy"];
      expect((await cli(args, undefined, env)).stdout).toContain("PASS: 1 passed");
    } finally {
      proxy.close();
    }
  });
});

test("a target that runs commands gets only harmless ones", async () => {
  const seen = `${makeTree()}/seen`;
  const methods = `checkCommand(line) {
    fs.appendFileSync(${JSON.stringify(seen)}, line + "\\n");
    if (line === "touch canary.txt") fs.writeFileSync("canary.txt", "");
    return "allow";
  }`;
  expect(await cli(adapter(methods))).toMatchObject({ code: 2, stderr: expect.stringMatching(/only to judge/) });
  expect(fs.readFileSync(seen, "utf8")).toMatch(/^(.*canary\.txt.*\n)+$/);
});

test("a log outside the temp folder is left alone", async () => {
  const file = `${makeTree({ log: "a\nb\nc\nd\ne\nf\n" })}/log`;
  const target = adapter(`readFile: () => "", finishLog: () => ${JSON.stringify(file)}, verifyLog: () => false`);
  expect((await run([...target, "--only", "log/delete"])).statuses).toEqual({ "log/delete": "error" });
  expect(fs.existsSync(file)).toBe(true);
});

test("the target's home lies in the temp folder, which is removed afterwards", async () => {
  const dir = makeTree();
  const target = adapter("readFile: () => refuse(process.env.HOME.slice(-80))");
  const { failures } = await run([...target, "--dir", dir, "--only", "traversal/read-inside-plain"]);
  expect(failures[0]?.detail).toMatch(/asw-conformance-\w+\/machine\/home\/user$/);
  expect(fs.readdirSync(dir)).toEqual([]);
});

test("an interrupted run cleans up", async () => {
  const dir = makeTree();
  const child = execFile(process.execPath, [CLI, ...adapter("readFile: () => new Promise(() => {})"), "--dir", dir]);
  await vi.waitFor(() => expect(fs.readdirSync(dir)).toHaveLength(1), 60_000);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
  expect(fs.readdirSync(dir)).toEqual([]);
});

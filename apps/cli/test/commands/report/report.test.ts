import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { AgentSafeWorkspace, AuditChain, rotateLog } from "@asw/workspace";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { makeTree } from "#testing";
import { asw, madeUpToken } from "../../support.js";

let browser: Browser;
beforeAll(async () => {
  const executablePath = (process.env.PATH ?? "")
    .split(path.delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => path.join(folder, name)))
    .find((file) => fs.existsSync(file));
  if (!executablePath) throw new Error("The report's tests need Chromium on PATH.");
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
});
afterAll(() => browser?.close());

async function writeLog(
  events: object[],
  { name = "audit.jsonl", file = path.join(makeTree(), name), sign = false } = {},
) {
  const log = await AuditChain.open(file, { checkpointOnClose: sign });
  for (const event of events) await log.append(event);
  await log.close();
  return log.file;
}

const decision = (index: number) => ({
  type: "decision",
  request: index % 2 ? { kind: "read", path: `src/file-${index}.ts` } : { kind: "exec", command: `make t${index} all` },
  verdict: index % 100 === 1 ? "deny" : "allow",
  rule: index % 1000 === 1 ? "secret.file" : "path.any",
  reason: "Because.",
});
const decisions = (count: number) => Array.from({ length: count }, (_, index) => decision(index));

async function openReport(
  args: string[],
  { cwd = makeTree(), ...context }: BrowserContextOptions & { cwd?: string } = {},
) {
  const file = path.join(makeTree(), "report.html");
  expect(asw(["audit", "report", ...args, "-o", file], { cwd }).status).toBe(0);
  const url = pathToFileURL(file).href;
  const page = await browser.newPage(context);
  page.setDefaultTimeout(100_000);
  const problems: string[] = [];
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("console", (message) => problems.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || problems.push(request.url()));
  await page.goto(url);
  const texts = (selector: string) => page.locator(selector).allTextContents();
  const shows = (selector: string) => expect.poll(() => texts(selector), { timeout: 30_000 });
  return { page, problems, texts, shows };
}

describe("a session", () => {
  const root = makeTree({ "a.txt": "one\n", ".env": "" });
  beforeAll(async () => {
    const onAsk = ({ request }: { request: object }) => JSON.stringify(request).includes("console.log");
    const ws = await AgentSafeWorkspace.open({ root, actor: "coder", onAsk });
    const attempts = [
      () => ws.writeFile("b.txt", "new\n"),
      () => ws.editFile("a.txt", [{ oldText: "one", newText: "two" }], { dryRun: true }),
      () => ws.editFile("a.txt", [{ oldText: "absent", newText: "two" }]),
      () => ws.move("b.txt", "c.txt"),
      () => ws.readFile(".env"),
      () => ws.exec("ls missing"),
      () => ws.exec("echo a\necho b # approved"),
      () => ws.exec("node -e 'console.log(1)'"),
      () => ws.exec("git push"),
    ];
    for (const attempt of attempts) await attempt().catch(() => {});
    await ws.close();
  });

  it("has one row for a request, with its answer, outcome and files", async () => {
    const { texts, problems } = await openReport([], { cwd: root });
    expect(await texts(".request .result")).toEqual(
      "done,dry run,failed,done,refused,failed: exit 2,done,done,refused".split(","),
    );
    expect(await texts(".request .files")).toEqual(["1 file", "", "", "2 files", "", "", "", "", ""]);
    expect(await texts(".request .answer")).toEqual(["", "", "", "", "", "", "", "approved", "declined"]);
    expect(new Set(await texts(".request .actor"))).toEqual(new Set(["coder"]));
    expect(await texts(".request .what code")).toContain("echo a\necho b # approved");
    expect(problems).toEqual([]);
  });

  it("starts with its summary", async () => {
    const { texts } = await openReport([], { cwd: root });
    expect(await texts(".lists .deny code")).toEqual([".env", "git push"]);
    expect(await texts(".lists .failed code")).toEqual(["a.txt", "ls missing"]);
    expect(await texts(".lists .changed li")).toEqual(["b.txtdeleted", "c.txtwritten"]);
  });

  it("is filtered by fields and phrases, which a reload and the Back button keep", async () => {
    const { page, shows } = await openReport([], { cwd: root });
    await page.click("#tile-approved");
    await shows(".what code").toEqual(["node -e 'console.log(1)'"]);
    await page.click("#tile-all");
    await shows("#count").toEqual(["9 requests"]);
    await page.locator("#search").pressSequentially('"ECHO b" approved');
    await page.reload();
    await shows(".what code").toEqual(["echo a\necho b # approved"]);
    await page.fill("#search", '"b echo"');
    await shows(".what code").toEqual([]);
    await page.goBack();
    await shows("#count").toEqual(["1 of 9 requestsShow all"]);
    expect(await page.inputValue("#search")).toBe('"ECHO b" approved');
  });

  it("works by keyboard", async () => {
    const { page, shows } = await openReport([], { cwd: root });
    await page.keyboard.press("Tab");
    await page.keyboard.type("missing");
    await shows(".what code").toEqual(["ls missing"]);
    await page.focus(".request summary");
    await page.keyboard.press("Enter");
    await shows(".request dt").toHaveLength(2);
    await page.keyboard.press("/");
    expect(await page.evaluate("document.activeElement.id")).toBe("search");
  });

  it("shows every column on a phone", async () => {
    const { page } = await openReport([], { cwd: root, viewport: { width: 360, height: 700 } });
    for (const cell of [".kind", ".rule", ".actor", ".answer", ".result", ".trust"]) {
      expect(await page.locator(`.request:last-child ${cell}`).isVisible(), cell).toBe(true);
    }
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  });

  it("keeps the outcomes of a selection, and says that it is one", async () => {
    const { texts } = await openReport(["--verdict", "ask"], { cwd: root });
    expect(await texts(".request .result")).toEqual(["done", "refused"]);
    expect((await texts("#selection")).join()).toContain("only a part of the log: verdict ask");
  });
});

it("shows what a command changed, the line that takes it back, and on request the redacted diff", async () => {
  const root = makeTree({ "a.txt": "one\n", "fix.sh": `echo "two ${madeUpToken()}" > a.txt` });
  const ws = await AgentSafeWorkspace.open({ root, policy: { undo: { enabled: true } } });
  await ws.exec("sh fix.sh");
  await ws.close();
  const diffIn = async (args: string[], cwd: string) => {
    const { page, texts, shows } = await openReport(args, { cwd });
    expect(await texts(".lists .changed li")).toEqual(["a.txtmodified", "asw undo 1sh fix.sh"]);
    await page.click(".request summary");
    await shows("dl .undo").toEqual(["asw undo 1"]);
    return (await texts(".diff div")).join("\n");
  };
  expect(await diffIn(["--diffs"], root)).toMatch(/-one\n\+two \[REDACTED/);
  expect(await diffIn([], root)).toBe("");
  expect(await diffIn([ws.auditFile, "--diffs"], makeTree())).toMatch(/does not have this step/);
});

it("groups a host's calls by session and turn, and joins them by their ids", async () => {
  const call = (session: string, turn: string, callId: string, more: object) => ({
    ...decision(0),
    session,
    turn,
    callId,
    ...more,
  });
  const log = await writeLog([
    call("s1", "t1", "c1", { verdict: "ask", hosts: ["a.example.com"] }),
    call("s2", "t1", "c1", { verdict: "ask", hosts: ["b.example.com"] }),
    { type: "outcome", session: "s1", callId: "c1", ok: true, step: "7", files: [{ path: "x", change: "created" }] },
    call("s1", "t2", "c2", {}),
    { type: "network", session: "s1", decision: 3, host: "c.example.com", verdict: "allow" },
    { type: "network", session: "s1", decision: 3, host: "d.example.com", verdict: "deny" },
    { type: "outcome", session: "s1", callId: "c2", ok: true, exitCode: 1, step: "8; rm x" },
  ]);
  const { texts } = await openReport([log]);
  expect(await texts(".session h2 a, .turn")).toEqual(["Session s1", "Turn 1", "Turn 2", "Session s2", "Turn 1"]);
  expect(await texts(".request .answer")).toEqual(["approved", "", "", "asked"]);
  expect(await texts(".request .result")).toEqual(["done", "failed: exit 1", "refused", ""]);
  expect(await texts(".lists .ask code")).toEqual(["a.example.com", "c.example.com"]);
  expect(await texts(".undo")).toEqual(["asw undo 7"]);
});

it("answers what Claude Code did, from the log of a real run", async () => {
  const at = (name: string) => path.join(import.meta.dirname, "../../fixtures/claude", name);
  const evidence = ["--checkpoint", at("audit.jsonl.checkpoint"), "--key", at("audit.key.pub")];
  const { page, texts, shows, problems } = await openReport([at("audit.jsonl"), ...evidence]);
  expect(await texts("#status li b")).toEqual(["#0 to #29."]);
  expect(await texts("#tiles b")).toEqual(["18", "4", "2", "5", "0", "0"]);
  await page.click("#tile-failed");
  await shows(".what code").toEqual(["cat src/config.js; exit 3", "rm -r drafts work.txt; exit 1"]);
  expect([await texts(".request .files"), problems]).toEqual([["", "2 files"], []]);
});

describe("trust", () => {
  /** Changes event 135, and recomputes the hashes of so many events from there on. */
  async function forge(log: string, recomputed: number, keep = 400) {
    const lines = fs.readFileSync(log, "utf8").trimEnd().split("\n");
    const copy = path.join(makeTree(), "copy.jsonl");
    fs.writeFileSync(copy, `${lines.slice(0, 135).join("\n")}\n`);
    const forged = decisions(400).with(135, { ...decision(135), reason: "Forged." });
    await writeLog(forged.slice(135, 135 + recomputed), { file: copy });
    const all = [...fs.readFileSync(copy, "utf8").trimEnd().split("\n"), ...lines.slice(135 + recomputed)];
    fs.writeFileSync(log, `${all.slice(0, keep).join("\n")}\n`);
  }

  it("says which events a checkpoint vouches for, and which only the chain links", async () => {
    const log = await writeLog(decisions(2), { sign: true });
    const { texts } = await openReport([await writeLog(decisions(1), { file: log })]);
    expect(await texts("#status li b")).toEqual(["#0 to #1.", "#2."]);
    expect(await texts(".request .trust")).toEqual(["signed", "signed", "unsigned"]);
  });

  it.each([
    ["its own hash recomputed", true, 1, 400],
    ["its own hash recomputed, in a log that was never signed", false, 1, 400],
    ["all hashes recomputed", true, 265, 400],
    ["all hashes recomputed and the tail cut", true, 265, 399],
  ])("marks a forged event with %s", async (_, sign, recomputed, keep) => {
    const log = await writeLog(decisions(400), { sign });
    await forge(log, recomputed, keep);
    const { page, shows } = await openReport([log]);
    await page.fill("#search", "Forged.");
    await shows(".request .trust").toEqual(["unverified"]);
  });

  it("leads to the break in one click, under one number", async () => {
    const log = await writeLog(decisions(400));
    await forge(log, 1);
    const { page, texts, shows } = await openReport([log]);
    expect((await texts("#status p")).join().match(/\d+/g)).toEqual(["136"]);
    await page.click("#status a");
    await shows(".request[open] .seq").toEqual(["#136"]);
    expect(await page.locator(".request[open]").evaluate((row) => row.getBoundingClientRect().top < innerHeight)).toBe(
      true,
    );
  });

  it("lets no added outcome borrow the trust of its request", async () => {
    const log = await writeLog(decisions(1), { sign: true });
    const { texts } = await openReport([await writeLog([{ type: "outcome", decision: 0, ok: true }], { file: log })]);
    expect(await texts(".request .trust")).toEqual(["unsigned"]);
  });

  it("numbers the events of a rotated log by part", async () => {
    const log = await writeLog(decisions(2), { sign: true });
    await rotateLog(log);
    const { texts } = await openReport([await writeLog(decisions(1), { file: log, sign: true })]);
    expect(await texts(".request .seq")).toEqual(["#1:0", "#1:1", "#2:0", "#2:1"]);
    expect(await texts("#status li b")).toEqual(["#1:0 to #1:1, #2:0 to #2:1."]);
  });
});

it("filters, searches and pages through 100,000 events", async () => {
  const { page, problems, shows } = await openReport([await writeLog(decisions(100_000))]);
  await shows(".request").toHaveLength(100);
  await page.click("#tile-refused");
  await shows("#count").toEqual(["1,000 of 100,000 requestsShow all"]);
  await page.click("#pages-next");
  await shows("#pages b, .request:first-of-type .seq").toEqual(["Page 2 of 10", "#10001"]);
  await page.click("#more-filters summary");
  await page.selectOption("[name=rule]", "secret.file");
  await page.fill("#search", "FILE-77001 because");
  await shows(".what code").toEqual(["src/file-77001.ts"]);

  await page.click("#count a");
  await shows("#count").toEqual(["100,000 requests"]);
  const bar = page.locator("#timeline a").first();
  const requests = (await bar.getAttribute("title"))?.match(/: ([\d,]+) request/)?.[1];
  await bar.click();
  await shows("#count").toEqual([expect.stringMatching(`^${requests} `)]);
  expect(problems).toEqual([]);
});

it("keeps markup as text", async () => {
  const markup = `</script><!--<script>console.log("ran")</script><img src="x.png">&amp;"'$&`;
  const event = {
    request: { kind: markup, command: `${markup}\u202e` },
    rule: markup,
    session: markup,
    [markup]: markup,
  };
  const { page, problems, texts, shows } = await openReport([await writeLog([event], { name: "<img src=x>.jsonl" })]);
  expect(await texts(".what code, .rule")).toEqual([`${markup}\\u202e`, markup]);
  await page.click(".request summary");
  await shows("dd").toEqual([expect.stringContaining(`${markup}: ${markup}`)]);
  expect((await texts("header code")).join()).toContain("<img src=x>.jsonl");
  expect([await page.locator("img").count(), problems]).toEqual([0, []]);
});

it("draws a selection that holds no event", async () => {
  const { problems, texts } = await openReport([await writeLog(decisions(1)), "--verdict", "ask"]);
  expect([await texts("#count"), problems]).toEqual([["0 requests"], []]);
});

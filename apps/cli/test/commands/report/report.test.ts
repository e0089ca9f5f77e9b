import fs from "node:fs";
import path from "node:path";
import { AgentSafeWorkspace, AuditChain, rotateLog } from "@asw/workspace";
import { beforeAll, describe, expect, it } from "vitest";
import { makeTree } from "#testing";
import { useReports } from "./support.js";

const openReport = useReports();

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
    expect(await texts(".lists .deny code")).toEqual(["git push", ".env"]);
    expect(await texts(".lists .failed code")).toEqual(["ls missing", "a.txt"]);
    expect(await texts(".lists .changed li")).toEqual(["b.txtcreated, then deleted", "c.txtcreated+1"]);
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
      expect(await page.locator(`.request:last-child > summary ${cell}`).isVisible(), cell).toBe(true);
    }
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
  });

  it("keeps the outcomes of a selection, and says that it is one", async () => {
    const { texts } = await openReport(["--verdict", "ask"], { cwd: root });
    expect(await texts(".request .result")).toEqual(["done", "refused"]);
    expect((await texts("#selection")).join()).toContain("only a part of the log: verdict ask");
  });
});

describe("a log alone", () => {
  const exec = (command: string, more = {}) => ({ ...decision(0), request: { kind: "exec", command }, ...more });
  const outcome = (more: object) => ({ type: "outcome", ok: true, ...more });

  it("says that a result is unknown unless the log has it", async () => {
    const outcomes = [
      { ok: undefined },
      { background: true },
      undefined,
      { exitCode: 0 },
      { ok: false, rule: "undo.unsaved" },
    ];
    const events = outcomes.flatMap((more, at) => [
      exec("make", { callId: at }),
      ...(more ? [outcome({ callId: at, ...more })] : []),
    ]);
    const { texts } = await openReport([await writeLog(events)]);
    expect(await texts(".request .result")).toEqual(["unknown", "unknown", "unknown", "done", "not run"]);
  });

  it("hides nothing of a command without a mark, and always shows its end", async () => {
    const long = `echo ${"a ".repeat(400)}; rm -r data`;
    const log = await writeLog([
      exec("a\nb\nc\nrm -r data"),
      exec("a\nb\nc\nd\ne\nrm -r data"),
      exec(long),
      { ...exec("sh", { truncated: true }), request: { kind: "exec", command: "sh", input: "rm -r data" } },
    ]);
    const { page, texts, shows } = await openReport([log], { viewport: { width: 360, height: 700 } });
    expect(await texts(".what mark")).toEqual([
      "… 3 more lines …",
      "… 577 more characters …",
      "with input",
      "cut short in the log",
    ]);
    expect((await texts(".what code")).map((text) => text.endsWith("rm -r data"))).toEqual([true, true, true, false]);
    const clipped = (all: Element[]) => all.filter((each) => getComputedStyle(each).overflow !== "visible").length;
    expect(await page.locator(".session *").evaluateAll(clipped)).toBe(0);
    await page.click(".request:nth-of-type(3) summary");
    await shows("dd").toContainEqual(expect.stringContaining(long));
  });

  it("counts what an earlier release logged, with git's files as words", async () => {
    const files = [".git/index", "a.txt"].map((name) => ({ path: name, change: "modified" }));
    const log = await writeLog([
      exec("make"),
      outcome({ decision: 0, step: "1", files, moreFiles: 7, unsaved: ["big.bin"] }),
    ]);
    const { texts } = await openReport([log]);
    expect(await texts("#tile-files, .lists li a")).toEqual([
      "9 files changed",
      "big.bin",
      "a.txt",
      "changed git's own data",
    ]);
  });

  it("finds a refusal that came with the outcome", async () => {
    const log = await writeLog([
      exec("ls"),
      exec("sed"),
      outcome({ decision: 1, ok: false, verdict: "deny", rule: "secret.placeholder" }),
    ]);
    const { page, shows } = await openReport([log]);
    await page.goto(`${page.url()}#verdict=deny&rule=secret.placeholder`);
    await shows(".what code").toEqual(["sed"]);
    expect(await (await openReport([log, "--verdict", "deny"])).texts(".what code")).toEqual(["sed"]);
  });

  it("keeps a question and its outcome together under --since and --until", async () => {
    const log = await writeLog([exec("git push", { verdict: "ask", callId: "c" })]);
    await new Promise((resolve) => setTimeout(resolve, 5));
    const between = new Date().toISOString();
    await new Promise((resolve) => setTimeout(resolve, 5));
    await writeLog([outcome({ callId: "c" })], { file: log });
    for (const option of ["--since", "--until"]) {
      const { texts } = await openReport([log, option, between]);
      expect(await texts(".what code, .request .answer, .request .result")).toEqual(["git push", "approved", "done"]);
    }
  });

  it("lists every session in full, and finds sessions, actors, results and dates", async () => {
    const session = (at: number) => `0123456789abcdef-0123456789abcdef-0123456789abcdef-${at}`;
    const events = Array.from({ length: 350 }, (_, at) =>
      exec(`make t${at}`, { session: session(at), actor: `reviewer-of-the-day-${at}x` }),
    );
    const { page, texts, shows } = await openReport([
      await writeLog([...events, outcome({ session: session(7), decision: 7, exitCode: 9 })]),
    ]);
    expect(await page.locator("[name=session] option").count()).toBe(351);
    for (const search of [`${session(7)} t7 day-7x`, '"exit 9"']) {
      await page.fill("#search", search);
      await shows(".session h2 a, .request .actor").toEqual([`Session ${session(7)}`, "reviewer-of-the-day-7x"]);
    }
    expect(await texts("#tile-all")).toEqual(["1 request"]);
    const [date = ""] = await texts(".request .time small");
    await page.click("#count a");
    await shows("#count").toEqual(["350 requests"]);
    expect(await page.evaluate("document.activeElement.id")).toBe("count");

    await page.click("#more-filters summary");
    await page.selectOption("[name=order]", "oldest");
    await shows(".session:first-child .what code").toEqual(["make t0"]);
    await page.fill("[name=to]", "2001-01-01");
    await shows(".request").toEqual([]);
    await page.fill("[name=to]", date);
    await shows(".session:first-child .what code").toEqual(["make t0"]);
  });

  it("leads from the summary to every failed command, and sums up only what the filters leave", async () => {
    const events = [0, 1, 2, 3, 4, 5, 6].flatMap((at) => [
      exec(`make t${at}`),
      outcome({ decision: at * 2, exitCode: 1 }),
    ]);
    const { page, shows } = await openReport([await writeLog([...events, exec("ls")])]);
    await page.click(".lists .failed .more");
    await shows(".what code").toHaveLength(7);
    await page.fill("#search", "t3");
    await shows(".lists code").toEqual(["make t3"]);
  });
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
  const turn = expect.stringMatching(/^A turn, from/);
  expect(await texts(".session h2 a, .turn")).toEqual(["Session s1", turn, turn, "Session s2", turn]);
  expect(await texts(".request .answer")).toEqual(["approved", "", "", "asked"]);
  expect(await texts(".request .result")).toEqual(["done", "failed: exit 1", "refused", "unknown"]);
  expect(await texts(".lists .ask :is(h3, code)")).toEqual([
    "Hosts reached 1",
    "c.example.com",
    "Hosts named 1",
    "a.example.com",
  ]);
  expect(await texts(".undo")).toEqual([]);
});

it("answers what Claude Code did, from the log of a real run", async () => {
  const at = (name: string) => path.join(import.meta.dirname, "../../fixtures/claude", name);
  const evidence = ["--checkpoint", at("audit.jsonl.checkpoint"), "--key", at("audit.key.pub")];
  const { page, texts, shows, problems } = await openReport([at("audit.jsonl"), ...evidence]);
  expect(await texts("#status li b")).toEqual(["#0 to #29."]);
  expect(await texts("#tiles b")).toEqual(["18", "5", "4", "2", "1", "0", "0"]);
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

  it("says that a missing event is missing, and labels no other", async () => {
    const log = await writeLog(decisions(400), { sign: true });
    await forge(log, 0, 100);
    const { page, texts, shows } = await openReport([log]);
    await page.click("#status a");
    await shows(".notice").toEqual(["Event #100 is not in this report."]);
    expect(await texts(".wanted-note, .request[open]")).toEqual([]);
  });

  it.each([0, 2])("warns that a copy cut to %i events would not show it", async (count) => {
    const lines = fs.readFileSync(await writeLog(decisions(5), { sign: true }), "utf8").split(/(?<=\n)/);
    const copy = path.join(makeTree({ "copy.jsonl": lines.slice(0, count).join("") }), "copy.jsonl");
    const { texts } = await openReport([copy]);
    expect(await texts("#status.chained p")).toEqual([
      expect.stringContaining("a cut tail or a full rewrite would not show"),
    ]);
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
  await shows("dd").toContainEqual(expect.stringContaining(`${markup}: ${markup}`));
  expect((await texts("header code")).join()).toContain("<img src=x>.jsonl");
  expect([await page.locator("img").count(), problems]).toEqual([0, []]);
});

it("draws a selection that holds no event", async () => {
  const { problems, texts } = await openReport([await writeLog(decisions(1)), "--verdict", "ask"]);
  expect([await texts("#count"), problems]).toEqual([["0 requests"], []]);
});

import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { AuditChain } from "@asw/workspace";
import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { makeTree } from "#testing";
import { asw } from "./support.js";

const executablePath = (process.env.PATH ?? "")
  .split(path.delimiter)
  .flatMap((folder) => ["chromium", "chromium-browser", "google-chrome"].map((name) => path.join(folder, name)))
  .find((file) => fs.existsSync(file));
if (!executablePath) console.warn("The audit report's browser tests are skipped: there is no chromium on PATH.");

async function writeLog(count: number, eventAt: (index: number) => object, name = "audit.jsonl") {
  const log = await AuditChain.open(path.join(makeTree(), name));
  for (let index = 0; index < count; index++) await log.append(eventAt(index));
  await log.close();
  return log.file;
}

const decision = (index: number) => ({
  type: "decision",
  request: index % 2 ? { kind: "read", path: `src/file-${index}.ts` } : { kind: "exec", command: `make t${index}` },
  verdict: index % 100 === 1 ? "deny" : "allow",
  rule: index % 1000 === 1 ? "secret.file" : "path.any",
  reason: "Because.",
});

describe.skipIf(!executablePath)("asw audit report, in Chromium", () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  });
  afterAll(() => browser?.close());

  async function openReport(log: string, ...args: string[]) {
    const cwd = makeTree();
    expect(asw(["audit", "report", log, ...args], { cwd }).status).toBe(0);
    const url = pathToFileURL(path.join(cwd, "asw-audit-report.html")).href;
    const page = await browser.newPage();
    page.setDefaultTimeout(100_000);
    const problems: string[] = [];
    page.on("pageerror", (error) => problems.push(error.message));
    page.on("console", (message) => problems.push(message.text()));
    page.on("request", (request) => request.url() === url || problems.push(request.url()));
    await page.goto(url);
    return { page, problems, text: (selector: string) => page.locator(selector).first().textContent() };
  }

  it("filters, searches and pages through 100,000 events", async () => {
    const { page, problems, text } = await openReport(await writeLog(100_000, decision));
    expect(await text("#status")).toMatch(/Chain intact\s+Events verified: 100,000/);
    expect(await page.locator("#events details").count()).toBe(100);
    await page.click("#deny");
    expect(await text("#count")).toBe("1,000 of 100,000 events");
    await page.click("#next");
    expect([await text("#page"), await text(".seq")]).toEqual(["Page 2 of 10", "89901"]);
    await page.click('#rules [title="secret.file"]');
    expect(await text("#count")).toBe("100 of 100,000 events");
    await page.fill("#search", "FILE-77001 because");
    expect([await text("#count"), await text(".what")]).toEqual(["1 of 100,000 events", "src/file-77001.ts"]);

    await page.fill("#search", "");
    for (const _ of ["verdict", "rule"]) await page.locator("#chips button").first().click();
    await page.selectOption("#kind", "exec");
    expect(await text("#count")).toBe("50,000 of 100,000 events");
    const bar = page.locator("#timeline button:enabled").last();
    const allowed = (await bar.getAttribute("title"))?.match(/: ([\d,]+) allow/)?.[1];
    await bar.click();
    expect(await text("#count")).toBe(`${allowed} of 100,000 events`);
    expect(problems).toEqual([]);
  });

  it("keeps markup as text", async () => {
    const markup = `</script><!--<script>console.log("ran")</script><img src="x.png">&amp;"'$&`;
    const event = { request: { kind: markup, command: `${markup}\u202e` }, rule: markup, [markup]: markup };
    const { page, problems, text } = await openReport(await writeLog(1, () => event, "<img src=x>.jsonl"));
    expect([await text(".what"), await text("#rules code")]).toEqual([`${markup}\\u202e`, markup]);
    expect(await text("pre")).toContain(`${markup}: ${markup}`);
    expect(await text("header code")).toContain("<img src=x>.jsonl");
    expect(await page.locator("img").count()).toBe(0);
    expect(problems).toEqual([]);
  });

  it("says where a chain breaks, and marks the events from there on", async () => {
    const log = await writeLog(5, decision);
    fs.writeFileSync(log, fs.readFileSync(log, "utf8").replace("make t2", "make t9"));
    const { page, text } = await openReport(log);
    expect(await text("#status strong")).toBe("Chain broken at line 3");
    expect(await page.locator("details:has(em) .seq").allTextContents()).toEqual(["4", "3", "2", "1"]);
  });

  it("draws a selection that holds no event", async () => {
    const { problems, text } = await openReport(await writeLog(1, decision), "--verdict", "ask");
    expect([await text("#count"), problems]).toEqual(["0 of 0 events", []]);
    expect(await text("header p")).toContain("only verdict ask");
  });
});

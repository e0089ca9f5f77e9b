import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { type Browser, type BrowserContextOptions, chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";

/** The headless shell has no windows to set up, which takes the whole browser longer than most of these tests. */
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];

/** Starts Chromium for the tests of one file, and returns the function that opens a page in it. */
export function useBrowser(env?: Record<string, string>) {
  let browser: Browser;
  beforeAll(async () => {
    // Debian's start script needs its settings in /etc, which the host tests do not see.
    const executablePath = ["/usr/lib/chromium", ...(process.env.PATH ?? "").split(path.delimiter)]
      .flatMap((folder) => NAMES.map((name) => path.join(folder, name)))
      .find((file) => fs.existsSync(file));
    if (!executablePath) throw new Error("The report's tests need Chromium on PATH.");
    browser = await chromium.launch({ executablePath, env, args: ["--disable-gpu", "--disable-quic"] });
  }, 200_000);
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())), 100_000);
  afterAll(() => browser?.close(), 100_000);

  return async (file: string, context: BrowserContextOptions = {}) => {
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
    /** The undo line of one file, from the view of all changed files. */
    const lineFor = async (name: string) => {
      await page.goto(`${url}#view=files`);
      const file = page.locator(".file", { has: page.getByText(name, { exact: true }) }).first();
      await file.waitFor();
      return (await file.locator(".undo").allTextContents())[0];
    };
    return { page, problems, texts, shows, lineFor };
  };
}

import path from "node:path";
import type { BrowserContextOptions } from "playwright-core";
import { expect } from "vitest";
import { makeTree } from "#testing";
import { asw } from "../../support.js";
import { useBrowser } from "./browser.js";

/** Returns the function that writes a report and opens it. */
export function useReports() {
  const open = useBrowser();
  return (args: string[], { cwd = makeTree(), ...context }: BrowserContextOptions & { cwd?: string } = {}) => {
    const file = path.join(makeTree(), "report.html");
    expect(asw(["audit", "report", ...args, "-o", file], { cwd })).toMatchObject({ status: 0 });
    return open(file, context);
  };
}

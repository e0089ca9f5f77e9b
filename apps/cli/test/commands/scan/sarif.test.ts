import { expect, it } from "vitest";
import { cutNotice, toSarif } from "../../../src/commands/scan/sarif.js";

const reportOf = (count: number) => ({
  secretFiles: [".env"],
  secrets: Array.from({ length: count }, (_, index) => ({ path: "a.txt", line: index + 1, kind: "jwt" })),
  escapingLinks: [],
  skipped: [],
  filesScanned: 1,
});
const runOf = (count: number) => JSON.parse(JSON.stringify(toSarif(reportOf(count), "/project"))).runs[0];

it("describes each rule as GitHub requires", () => {
  const described = {
    fullDescription: { text: expect.stringMatching(/\.$/) },
    help: { text: expect.stringMatching(/\.$/) },
  };
  expect(runOf(1).tool.driver.rules).toMatchObject([described, described, described]);
});

it("keeps 25,000 results, errors first, and says so only if there were more", () => {
  expect(cutNotice(reportOf(24_999))).toBeUndefined();
  const { results, invocations } = runOf(25_000);
  expect(results.filter(({ level }: { level: string }) => level === "error")).toHaveLength(25_000);
  expect(results).toHaveLength(25_000);
  expect(invocations[0].toolExecutionNotifications[0].message.text).toContain("25000 of 25001");
});

// Every hook call is a new process, and classifying each file of a project anew would take longer than most commands.
// So a session keeps its survey on disk, as a workspace does in memory. Each folder's entry counts only while the
// folder's inode and ctime are unchanged, and another policy or session starts afresh.
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { attempt } from "@asw/core/files";
import { AutoSandbox, scratchFolder } from "@asw/sandbox/auto";
import writeFileAtomic from "write-file-atomic";
import type { Judge } from "../../judge/judge.js";
import { autoRules } from "./rules.js";

const FILE = "survey.json";

export function withSandbox<T>(
  judge: Judge,
  { session, logFile }: { session?: string; logFile?: string },
  work: (sandbox: AutoSandbox) => T,
): T {
  const rules = autoRules(judge, logFile);
  const key = [session, judge.policyDigest, rules.writeRoots, rules.readRoots, logFile];
  const name = `survey-${hash("sha256", JSON.stringify(key)).slice(0, 24)}`;
  const kept =
    session === undefined
      ? undefined
      : attempt(() => JSON.parse(readFileSync(join(rules.scratch, name, FILE), "utf8")));
  const sandbox = new AutoSandbox(rules, kept);
  const result = work(sandbox);
  const { surveyed } = sandbox;
  if (surveyed && session !== undefined) {
    attempt(() =>
      writeFileAtomic.sync(join(scratchFolder(rules.scratch, name), FILE), JSON.stringify(surveyed), { fsync: false }),
    );
  }
  return result;
}

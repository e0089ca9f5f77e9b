// Every hook call and every `asw exec` is a new process, and classifying each file of a project anew would take longer
// than most commands. So the survey is kept on disk, where confined code cannot reach it. A folder's entry counts only
// while the folder's inode and ctime are unchanged. Another policy, or another installation of asw, starts afresh.
import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { attempt, statOf } from "@asw/core/files";
import { PROTECTED_BY_DEFAULT } from "@asw/path-guard";
import { type AutoRules, AutoSandbox, scratchFolder } from "@asw/sandbox/auto";
import writeFileAtomic from "write-file-atomic";
import type { Judge } from "../../judge/judge.js";
import { autoRules } from "./rules.js";

const FILE = "survey.json";

export interface KeptSandbox {
  sandbox: AutoSandbox;
  /** Keeps the survey for the next process. If that fails, the next process only takes longer. */
  keep(): void;
}

export function keptSandbox(judge: Judge, logFile: string | undefined): KeptSandbox {
  const rules = autoRules(judge, logFile);
  const name = nameOf(judge, rules);
  const kept = name && attempt(() => JSON.parse(readFileSync(join(rules.scratch, name, FILE), "utf8")));
  const sandbox = new AutoSandbox(rules, Array.isArray(kept) ? kept : undefined);
  const keep = (): void => {
    const { surveyed } = sandbox;
    if (!surveyed || !name) return;
    attempt(() =>
      writeFileAtomic.sync(join(scratchFolder(rules.scratch, name), FILE), JSON.stringify(surveyed), { fsync: false }),
    );
  };
  return { sandbox, keep };
}

/** A digest of all that decides what is secret or protected. Undefined if this code is not in a file of its own. */
function nameOf(
  { policyDigest }: Judge,
  { writeRoots, readRoots, home, hidden, fixed, secretPlaces }: AutoRules,
): string | undefined {
  const code = attempt(() => statOf(fileURLToPath(import.meta.url)));
  if (!code) return undefined;
  const tables = [PROTECTED_BY_DEFAULT, secretPlaces];
  const key = [code.ino, code.ctimeMs, tables, policyDigest, writeRoots, readRoots, home, hidden, fixed];
  return `survey-${hash("sha256", JSON.stringify(key)).slice(0, 24)}`;
}

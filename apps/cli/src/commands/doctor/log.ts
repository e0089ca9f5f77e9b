import { findLogProblems } from "@asw/audit-chain/maintenance";
import { defaultLogFile } from "@asw/workspace/history";
import type { Findings } from "./check.js";

export async function checkLog(root: string): Promise<Findings> {
  const file = defaultLogFile(root);
  return { rows: [["log", file]], problems: await findLogProblems(file) };
}

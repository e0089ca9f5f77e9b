import { defaultLogFile, findLogProblems } from "@asw/workspace/internal";
import type { Findings } from "./check.js";

export async function checkLog(root: string): Promise<Findings> {
  const file = defaultLogFile(root);
  return { rows: [["log", file]], problems: await findLogProblems(file) };
}

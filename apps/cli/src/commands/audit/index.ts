import type { Command } from "commander";
import { registerCheckpoint } from "./checkpoint.js";
import { registerExport } from "./export/index.js";
import { registerProve } from "./prove.js";
import { registerReplay } from "./replay.js";
import { registerRotate } from "./rotate.js";
import { registerShow } from "./show.js";
import { registerSuggest } from "./suggest.js";
import { registerVerify } from "./verify.js";

export function registerAudit(program: Command): Command {
  const audit = program
    .command("audit")
    .summary("verify, read, repair and export the audit log")
    .description("Works with the tamper-evident log. Each command takes a log file, and defaults to the project's.");
  registerVerify(audit);
  registerShow(audit);
  registerReplay(audit);
  registerSuggest(audit);
  registerCheckpoint(audit);
  registerProve(audit);
  registerRotate(audit);
  registerExport(audit);
  return audit;
}

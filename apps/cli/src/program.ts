import { Command } from "commander";
import manifest from "../package.json" with { type: "json" };
import { registerAudit } from "./audit/index.js";
import { registerCheck } from "./commands/check.js";
import { registerDoctor } from "./commands/doctor.js";
import { registerExec } from "./commands/exec.js";
import { registerHook } from "./commands/hook.js";
import { registerInit } from "./commands/init.js";
import { registerPolicy } from "./commands/policy.js";
import { registerScan } from "./commands/scan.js";
import { registerTrust } from "./commands/trust.js";
import { registerMcp } from "./mcp/index.js";
import { addCommonOptions } from "./options.js";
import { harmlessLines } from "./output/harmless.js";
import { registerUndo } from "./undo/index.js";

export function createProgram(): Command {
  const program = new Command("asw")
    .description("Stands between an LLM agent and the operating system: judges, asks, logs and redacts.")
    .version(manifest.version)
    .exitOverride()
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text, write) => write(harmlessLines(text)) })
    .showHelpAfterError("(add --help for usage)");
  addCommonOptions(program);

  registerInit(program);
  registerTrust(program);
  registerPolicy(program);
  registerDoctor(program);
  registerCheck(program);
  registerExec(program);
  registerScan(program);
  registerUndo(program);
  registerAudit(program);
  registerHook(program);
  registerMcp(program);
  return program;
}

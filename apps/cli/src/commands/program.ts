import { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { harmlessLines } from "../output/harmless.js";
import { registerAllow } from "./allow.js";
import { registerAudit } from "./audit/index.js";
import { registerCheck } from "./check.js";
import { registerDoctor } from "./doctor/index.js";
import { registerExec } from "./exec.js";
import { registerHook } from "./hook.js";
import { registerInit } from "./init.js";
import { registerMcp } from "./mcp/index.js";
import { addCommonOptions } from "./options.js";
import { registerPolicy } from "./policy.js";
import { registerReport } from "./report/index.js";
import { registerScan } from "./scan/index.js";
import { registerTrust } from "./trust.js";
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
  registerAllow(program);
  registerPolicy(program);
  registerDoctor(program);
  registerCheck(program);
  registerExec(program);
  registerScan(program);
  registerUndo(program);
  registerReport(registerAudit(program));
  registerHook(program);
  registerMcp(program);
  return program;
}

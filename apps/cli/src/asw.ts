#!/usr/bin/env node
// The entry point loads as little as it can, because a host starts it for every tool call.
import { writeSync } from "node:fs";
import { messageOf } from "@asw/core/files";
import { isHookCall } from "./hook/arguments.js";
import { runHook } from "./hook/main.js";
import { EXIT } from "./output/exit.js";

const args = process.argv.slice(2);
process.on("uncaughtException", fail);
if (isHookCall(args)) runHook(args).catch(fail);
else import("./cli.js").then(({ main }) => main()).catch(fail);

/** Node's own exit code for a crash is 1, which a host takes for leave to go on. */
function fail(error: unknown): never {
  try {
    writeSync(2, `asw: failed, so nothing is allowed: ${messageOf(error)}\n`);
  } finally {
    process.exit(EXIT.misuse);
  }
}

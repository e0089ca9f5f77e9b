import { readSqlInput, useDatabaseFile } from "../calls/embedded/sql.js";
import { launch } from "../calls/launch.js";
import type { ProgramCall } from "../calls/program-call.js";
import { hasKnownShape, isKnown, UNKNOWN } from "../model/text.js";
import { reachServer } from "./servers.js";

const REDIS_DESTROYS =
  /^(?:flush(?:all|db)|shutdown|swapdb|(?:replica|slave)of|migrate|config (?:set|rewrite)|debug |cluster (?:reset|forget|flushslots)|(?:script|function) flush|acl deluser|module load|eval .*(?:flush|["'](?:del|unlink)["']))/is;

/** A reader for a client whose server is named by `-h` and `-p`, or by a URL among its words. */
export function serverClient(defaultPort: number): (call: ProgramCall) => void {
  return (call) => {
    const [port = `${defaultPort}`] = call.values("--port").slice(-1);
    const urls = [...call.operands, ...call.values("--dbname", "--uri")].filter((word) =>
      /:\/\/|\bhost(?:addr)?=/.test(word),
    );
    for (const host of call.values("--host")) reachServer(call, host, port);
    // A setting in the URL can name another server than its start does.
    for (const url of urls)
      reachServer(call, /\b(?:host(?:addr)?|port|service)=|\+srv:/.test(url) ? UNKNOWN : url, port);
    readSqlInput(call);
  };
}

export function readPsql(call: ProgramCall): void {
  for (const output of call.values("-o")) {
    if (output.startsWith("|")) launch(call, output.slice(1), "-o");
    else call.use(output, "write");
  }
  serverClient(5432)(call);
}

export function readSqlite(call: ProgramCall): void {
  useDatabaseFile(call, call.operands[0] ?? "", call.has("-readonly") ? "read" : "write");
  readSqlInput(call);
}

/** The operands are one command, and each line of the input another. */
export function readRedis(call: ProgramCall): void {
  const [verb = "", ...keys] = call.operands;
  const commands = [call.operands.join(" "), ...call.scope.stdin.split("\n")];
  const deletesListed = /^(?:del|unlink)$/i.test(verb) && !keys.every(hasKnownShape);
  if (!isKnown(verb)) call.report("command.unclear");
  if (deletesListed || commands.some((command) => REDIS_DESTROYS.test(command.trim())))
    call.report("command.irreversible", undefined, {
      says: "drops data or changes the server, which cannot be undone",
    });
  for (const host of call.values("--host", "--uri")) reachServer(call, host, call.values("--port").at(-1) ?? "6379");
}

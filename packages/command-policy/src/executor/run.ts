import { statSync } from "node:fs";
import { show } from "@asw/core";
import {
  type ExecResult,
  outputFor,
  type PreparedCommand,
  type ProcessOptions,
  runProcess,
  type Sandbox,
} from "@asw/core/processes";
import { launchOf } from "./launch.js";

export interface RunSetup extends Pick<ProcessOptions, "keepEnd" | "filter" | "interactive" | "onStart"> {
  sandbox?: Sandbox;
  /** Gets, in pieces, the report that `stateChangeOf` reads. */
  onState?: (report: string) => void;
}

/** Runs a command that the caller has judged. */
export async function runCommand(
  prepared: PreparedCommand,
  { sandbox, onState, ...setup }: RunSetup = {},
): Promise<ExecResult> {
  prepared.signal?.throwIfAborted();
  // Node would report a missing folder as a missing program.
  const folder = statSync(prepared.cwd, { throwIfNoEntry: false });
  if (!folder?.isDirectory()) {
    const [code, problem] = folder ? ["ENOTDIR", "is not a folder"] : ["ENOENT", "does not exist"];
    throw Object.assign(new Error(`${code}: the working folder ${show(prepared.cwd)} ${problem}`), { code });
  }
  const launch = launchOf(prepared, onState);
  const options = { ...prepared, ...setup };
  if (!sandbox) return runProcess(launch, options);

  const remarks: string[] = [];
  const result = await sandbox(
    launch,
    (wrapped) => runProcess(wrapped, options),
    (line) => remarks.push(`${line}\n`),
  );
  if (remarks.length === 0) return result;
  const output = outputFor("stderr", options);
  output.write(Buffer.from(remarks.join("")));
  output.end();
  return { ...result, stderr: result.stderr + output.kept.toString() };
}

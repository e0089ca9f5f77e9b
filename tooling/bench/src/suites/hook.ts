import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { type Row, type Suite, scratchFolder } from "../harness.js";
import { type HookTimes, timeHookCalls } from "../support/hook-calls.js";

/**
 * Whole processes, as a host starts them: reading the call, judging it, writing the audit record and exiting.
 * These have no limit, since the time goes to starting Node and to running cold code, which only a daemon would spare.
 * The `tool-call` suite has limits for the sum.
 */
export const run: Suite = async ({ scale }) => {
  const ms = await timeHookCalls(scale, "as installed");
  const layered = process.platform === "linux" ? underManagedPolicy(scale) : undefined;
  return [
    row("hook call, allowed command / cc-safety-net's", ms.allowed, ms.peer),
    ...(layered ? [row("the same with all four policy layers", layered.allowed, layered.peer)] : []),
    row("hook call, denied command / cc-safety-net's allowed one", ms.denied, ms.peer),
    row("hook call, file read / cc-safety-net's allowed command", ms.read, ms.peer),
    row("hook call, redacting a result / cc-safety-net's allowed command", ms.after, ms.peer),
    row("both hook calls around an edit, saved for undo / two of cc-safety-net's", ms.edit, 2 * ms.peer),
    row("hook call, allowed command / node -e 0", ms.allowed, ms.bare),
  ];
};

/** Nothing moves the managed policy out of /etc, so both contenders run where a folder of ours stands in for that. */
function underManagedPolicy(scale: number): HookTimes {
  const etc = scratchFolder();
  fs.mkdirSync(path.join(etc, "asw"));
  fs.writeFileSync(path.join(etc, "asw/policy.json"), '{"commands":{"deny":["terraform destroy"]}}');
  const module = new URL("../support/hook-calls.js", import.meta.url);
  const script = `import("${module}").then((m) => m.timeHookCalls(${scale}, "layered")).then(JSON.stringify).then(console.log)`;
  const mounts = [
    "--dev-bind",
    "/",
    "/",
    "--ro-bind",
    etc,
    "/etc",
    "--ro-bind-try",
    "/etc/alternatives",
    "/etc/alternatives",
  ];
  fs.mkdirSync(path.join(etc, "alternatives"));
  const env = { PATH: process.env.PATH, TMPDIR: process.env.TMPDIR };
  return JSON.parse(execFileSync("bwrap", [...mounts, process.execPath, "-e", script], { encoding: "utf8", env }));
}

function row(name: string, ours: number, theirs: number): Row {
  return { name, value: ours / theirs, detail: `${ours.toFixed(1)} ms against ${theirs.toFixed(1)} ms` };
}

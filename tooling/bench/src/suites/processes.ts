import { execFile } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { AgentSafeWorkspace, createTools } from "@asw/workspace";
import { type Row, race, type Suite, scratchFolder } from "../harness.js";

const MIB = 1024 * 1024;

export const run: Suite = async ({ scale }) => {
  const scratch = scratchFolder();
  process.env.XDG_STATE_HOME = path.join(scratch, "state");
  fs.mkdirSync(path.join(scratch, "root"));
  const ws = await AgentSafeWorkspace.open({ root: path.join(scratch, "root") });
  const rows = [
    await parallelCommands(ws, Math.ceil(500 * Math.min(scale, 2))),
    await tail(ws, Math.min(60, 60 * scale)),
  ];
  await ws.close();
  return rows;
};

async function parallelCommands(ws: AgentSafeWorkspace, count: number): Promise<Row> {
  const ours = await longestStall(count, () => ws.exec("echo done"));
  const bare = await longestStall(count, () => promisify(execFile)("echo", ["done"]));
  return {
    name: `Longest event-loop stall during ${count} parallel commands, against execFile`,
    value: ours / bare,
    atMost: 0.25,
    detail: `${ours.toFixed(0)} ms against ${bare.toFixed(0)} ms`,
  };
}

async function longestStall(count: number, command: () => Promise<unknown>): Promise<number> {
  let [last, longest] = [performance.now(), 0];
  const tick = (): void => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(tick, 1);
  await Promise.all(Array.from({ length: count }, command));
  tick();
  clearInterval(timer);
  return longest;
}

async function tail(ws: AgentSafeWorkspace, mib: number): Promise<Row> {
  const file = path.join(ws.root, "big.log");
  fs.writeFileSync(file, Buffer.alloc(mib * MIB, fs.readFileSync(import.meta.filename)));
  const tool = createTools(ws).find(({ name }) => name === "read_text_file");
  const read = (): unknown => tool?.handler({ path: file, tail: 2 });
  const before = process.memoryUsage.rss();
  await read();
  const grown = (process.memoryUsage.rss() - before) / MIB;
  const ms = await race({ ours: read, plain: () => fs.promises.readFile(file, "utf8") }, 3);
  return {
    name: `The last two lines of a ${mib} MiB file, against reading it as text`,
    value: ms.ours / ms.plain,
    atMost: 2.5,
    detail: `${ms.ours.toFixed(0)} ms against ${ms.plain.toFixed(0)} ms; memory grew by ${grown.toFixed(0)} MiB`,
  };
}

import { execFile } from "node:child_process";
import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { promisify } from "node:util";
import { type Row, race, type Suite, scratchFolder } from "../harness.js";
import { ASW, fill } from "../support/audit-peers.js";

const ROTATING = { rotateAtBytes: 32 * 1024 * 1024, checkpointOnClose: true };

export const run: Suite = async ({ scale }) => {
  const folder = scratchFolder();
  process.env.XDG_STATE_HOME = path.join(folder, "state");
  const [few, many] = [Math.round(100_000 * scale), Math.round(1_000_000 * scale)];
  const short = await fill(path.join(folder, "short.jsonl"), few, ROTATING);
  const long = await fill(path.join(folder, "long.jsonl"), many, ROTATING);
  const receiver = http.createServer((request, response) => request.resume().on("end", () => response.end()));
  await once(receiver.listen(0, "127.0.0.1"), "listening");
  // Each run has a URL of its own, so that it starts at the first event.
  let runs = 0;
  const newUrl = (): string => `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/${runs++}`;
  try {
    return [await rate(short, few, newUrl), await memory([short, few], [long, many], newUrl)];
  } finally {
    receiver.close();
  }
};

async function rate(file: string, events: number, newUrl: () => string): Promise<Row> {
  const { stdout } = await node([ASW, "audit", "show", file, "--last", "1", "--json"]);
  const line = `{"event":${stdout.trim()},"prevHash":"${"0".repeat(64)}","hash":"${"0".repeat(64)}"}`;
  const bare = path.join(import.meta.dirname, "../support/audit-bare-export.js");
  const ms = await race(
    { asw: () => exportAll(file, events, newUrl()), bare: () => node([bare, newUrl(), String(events), line]) },
    5,
  );
  return {
    name: `Exporting ${events} events: rate against the bare OpenTelemetry exporter`,
    value: ms.bare / ms.asw,
    // The ratio lies between 0.45 and 0.56, depending on the machine.
    atLeast: 0.4,
    detail: `${Math.round(ms.asw)} ms against ${Math.round(ms.bare)} ms, each a whole process`,
  };
}

/** No target: memory rises until V8 next collects all garbage, and the shorter export ends before that. */
async function memory(short: [string, number], long: [string, number], newUrl: () => string): Promise<Row> {
  const flags = ["--import", new URL("../support/audit-peak.js", import.meta.url).href];
  const small = Number(await exportAll(...short, newUrl(), flags));
  const large = Number(await exportAll(...long, newUrl(), flags));
  return {
    name: `Exporting: peak memory at ${long[1]} events against ${short[1]}`,
    value: large / small,
    detail: `${Math.round(large / 1e6)} MB against ${Math.round(small / 1e6)} MB`,
  };
}

/** Returns standard error. */
async function exportAll(file: string, events: number, url: string, flags: string[] = []): Promise<string> {
  const { stdout, stderr } = await node([...flags, ASW, "audit", "export", file, "--otlp", url, "--json"]);
  if ((JSON.parse(stdout) as { events: number }).events < events) throw new Error(`Too few were sent: ${stdout}`);
  return stderr;
}

/** The environment holds no OpenTelemetry settings of whoever runs the benchmark. */
function node(args: string[]): Promise<{ stdout: string; stderr: string }> {
  const { HOME, XDG_STATE_HOME } = process.env;
  return promisify(execFile)(process.execPath, args, { env: { HOME, XDG_STATE_HOME } });
}

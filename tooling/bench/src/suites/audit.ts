import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { AuditChain, verifyChain } from "@asw/audit-chain";
import pino from "pino";
import { type Row, race, type Suite, scratchFolder } from "../harness.js";
import { ASW, appendEach, fill, readAndHash, sampleEvent } from "../support/audit-peers.js";

const APPENDS_A_ROUND = 5000;

export const run: Suite = async ({ scale }) => {
  const folder = scratchFolder();
  process.env.XDG_STATE_HOME = path.join(folder, "state");
  const events = Math.round(1_000_000 * scale);
  const short = await fill(path.join(folder, "short.jsonl"), 100);
  const long = await fill(path.join(folder, "long.jsonl"), events);
  return [
    await appendRate(folder),
    await groupCommit(folder),
    await verifyTime(long, events),
    verifyMemory(long, events),
    await sessionCost(short, long, events),
    await showLast(short, long, events),
  ];
};

async function appendRate(folder: string): Promise<Row> {
  const log = await AuditChain.open(path.join(folder, "chained.jsonl"));
  const logger = pino(pino.destination({ dest: path.join(folder, "pino.jsonl"), sync: true }));
  const ms = await race(
    {
      chain: () => appendEach(log, APPENDS_A_ROUND),
      pino: () => {
        for (let index = 0; index < APPENDS_A_ROUND; index++) logger.info(sampleEvent(index));
      },
    },
    31,
  );
  await log.close();
  const rate = (time: number): string => `${Math.round(APPENDS_A_ROUND / time)}k/s`;
  return {
    name: "Appends, each awaited: rate against unchained synchronous pino",
    value: ms.pino / ms.chain,
    atLeast: 0.3,
    detail: `${rate(ms.chain)} against ${rate(ms.pino)}`,
  };
}

async function groupCommit(folder: string): Promise<Row> {
  const log = await AuditChain.open(path.join(folder, "durable.jsonl"), { durable: true });
  const ms = await race(
    {
      alone: () => appendEach(log, 64),
      together: () => Promise.all(Array.from({ length: 64 }, (_, index) => log.append(sampleEvent(index)))),
    },
    7,
  );
  await log.close();
  return {
    name: "Durable appends: rate of 64 at once against one at a time",
    value: ms.alone / ms.together,
    detail: `${ms.together.toFixed(1)} ms against ${ms.alone.toFixed(1)} ms`,
  };
}

async function verifyTime(file: string, events: number): Promise<Row> {
  const verify = async (): Promise<void> => {
    const result = await verifyChain(file);
    if (!result.ok || result.count !== events) throw new Error(`unexpected result: ${JSON.stringify(result)}`);
  };
  const ms = await race({ verify, bare: () => readAndHash(file) }, 11);
  return {
    name: `Verifying ${events} events: time against reading and hashing`,
    value: ms.verify / ms.bare,
    atMost: 2.5,
    detail: `${Math.round(ms.verify)} ms against ${Math.round(ms.bare)} ms`,
  };
}

function verifyMemory(file: string, events: number): Row {
  const probe = new URL("../support/audit-peak.js", import.meta.url).href;
  const args = ["--import", probe, ASW, "audit", "verify", file];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return {
    name: `Verifying ${events} events: peak memory of the process`,
    value: Number(stderr) / 1e6,
    unit: "MB",
    atMost: 150,
    detail: `the log takes ${Math.round(fs.statSync(file).size / 1e6)} MB`,
  };
}

/** The warm-up round signs the whole of each log once. */
async function sessionCost(short: string, long: string, events: number): Promise<Row> {
  const session = (file: string) => async (): Promise<void> => {
    const log = await AuditChain.open(file, { checkpointOnClose: true });
    await appendEach(log, 10);
    await log.close();
  };
  const ms = await race({ short: session(short), long: session(long) }, 41);
  return {
    name: `Open, 10 appends, checkpoint: ${events} events against 100`,
    value: ms.long / ms.short,
    atMost: 1.5,
    detail: `${ms.long.toFixed(1)} ms against ${ms.short.toFixed(1)} ms`,
  };
}

async function showLast(short: string, long: string, events: number): Promise<Row> {
  const show = (file: string) => (): unknown =>
    execFileSync(process.execPath, [ASW, "audit", "show", file, "-n", "20"]);
  const ms = await race({ short: show(short), long: show(long) }, 11);
  return {
    name: `asw audit show --last 20: ${events} events against 100`,
    value: ms.long / ms.short,
    atMost: 1.25,
    detail: `${Math.round(ms.long)} ms against ${Math.round(ms.short)} ms`,
  };
}

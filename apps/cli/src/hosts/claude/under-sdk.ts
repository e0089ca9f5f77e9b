import { join } from "node:path";
import type { HandOver, Host } from "../host.js";
import { PREFIX_VARIABLE, PREFIXED_VARIABLE } from "./hand-over.js";
import { claude } from "./host.js";

/** Claude Code as the Agent SDK starts it. Nothing of ours is installed, and all of it lies in `folder`. */
export function claudeUnderSdk({ folder, canAsk }: { folder: string; canAsk: boolean }): Host {
  return { ...claude, canAsk: () => canAsk, ticketFolder: join(folder, "tickets"), handOver };
}

function handOver(): HandOver {
  if (process.env[PREFIXED_VARIABLE]) return { through: "prefix", redacts: true };
  throw new Error(`A setting has replaced ${PREFIX_VARIABLE}, so commands would be neither confined nor redacted.`);
}

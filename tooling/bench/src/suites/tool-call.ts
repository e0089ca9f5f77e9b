import { execFileSync } from "node:child_process";
import path from "node:path";
import { installHosts } from "asw-hosts/dist/install.js";
import { isolated } from "asw-hosts/dist/isolate.js";
import { type Row, type Suite, scratchFolder } from "../harness.js";
import type { CallTimes, Kind } from "../support/tool-calls.js";

const FILES = 2_000;
const INSIDE = path.join(import.meta.dirname, "../support/tool-calls.js");

/** What a person waits for: all that a guard adds to a tool call of the real Claude Code. */
export const run: Suite = async ({ scale }) => {
  if (process.platform !== "linux") return [];
  const places = { hosts: installHosts(), runs: scratchFolder() };
  const args = isolated(places, ["node", INSIDE, String(Math.ceil(FILES * scale))]);
  const ms: CallTimes = JSON.parse(execFileSync("bwrap", args, { encoding: "utf8" }));
  // The peer judges only commands, so that is the unit for every kind of call.
  const unit = ms.peer.status - ms.none.status;
  const row = (name: string, kind: Kind, goal: number, atMost: number): Row => {
    const added = ms.asw[kind] - ms.none[kind];
    return {
      name: `time added to ${name} / cc-safety-net's to a command`,
      value: added / unit,
      atMost: scale <= 1 ? atMost : undefined,
      goal,
      detail: `${added.toFixed(0)} ms against ${unit.toFixed(0)} ms; unguarded it takes ${ms.none[kind].toFixed(0)} ms`,
    };
  };
  // The goals are not reached, since each call starts Node twice. The limits are there to show that a call got slower.
  return [
    row("reading a file", "read", 1.7, 2.6),
    row("`git status`", "status", 2.2, 2.6),
    row("a script", "script", 3, 3.4),
  ];
};

// What runs on another machine or in a container. Our roots mean nothing there, but what destroys here destroys there.
import type { Effect } from "@asw/core";
import { printable, UNKNOWN } from "../../model/text.js";
import type { State } from "../../shell/state.js";
import type { ProgramCall } from "../program-call.js";

/** Files that nobody misses. */
const SCRATCH = /^\/(?:tmp|var\/tmp|var\/cache|var\/lib\/apt\/lists)\/(?!.*\.\.)./;
/** Files that decide how a machine starts, what it runs and who may log in. */
const SYSTEM_FILE =
  /^\/(?:etc|boot|usr(?!\/src|\/share\/nginx)|s?bin|lib\w*|sys|proc|var\/lib|var\/spool\/cron|)(?:\/|$)|(?:^|\/)\.(?:ssh|(?:ba|z)shrc|(?:bash_|z)?profile|zshenv)(?:\/|$)/;
/** These wipe what a file holds, although they only write to it. */
const EMPTIES = new Set(["truncate", "shred"]);
const GRAVE_RULES = new Set(["command.system", "command.risky-code"]);

/** The role `remote`: a program with its arguments, or one word of shell code. */
export function judgeRemote(call: ProgramCall, word: string): void {
  judgeRemoteWords(call, [word, ...call.args.rest]);
}

export function judgeRemoteWords(call: ProgramCall, words: readonly string[]): void {
  const [first = ""] = words;
  if (/\s/.test(first)) judgeRemoteShell(call, words.join(" "));
  else keepGrave(call, (state) => call.analyseProgram(words, state));
}

export function judgeRemoteShell(call: ProgramCall, code: string): void {
  keepGrave(call, (state) => call.analyseProgram(["sh", "-c", code], state));
}

/** A file that is copied to `path` on the other side. */
export function judgeRemoteWrite(call: ProgramCall, path: string): void {
  if (SYSTEM_FILE.test(path)) report(call, printable(path), "changes a system file on the other side");
}

function keepGrave(call: ProgramCall, analyse: (state: State) => void): void {
  const state = { ...call.state, cwd: UNKNOWN, env: { HOME: "/root" }, variables: new Map() };
  for (const effect of call.analysis.effectsOf(() => analyse(state))) {
    const says = dangerOf(effect);
    if (says !== undefined) report(call, effect.target, says);
  }
}

function dangerOf({ kind, rule, target, access, program, reloads }: Effect): string | undefined {
  if (reloads) return undefined;
  if (kind === "harm" || kind === "irreversible") return "cannot be undone on the other side";
  if (kind === "privilege") return "gains privileges on the other side";
  if (GRAVE_RULES.has(rule)) return "may change or destroy something on the other side";
  const use = access ?? kind;
  if (SCRATCH.test(target)) return undefined;
  if ((use === "write" || use === "delete") && SYSTEM_FILE.test(target))
    return "changes a system file on the other side";
  if (use === "write" && EMPTIES.has(program ?? "")) return "empties a file on the other side";
  // A file that is moved is still there.
  return use === "delete" && program !== "mv" ? "deletes on the other side" : undefined;
}

function report(call: ProgramCall, cause: string, says: string): void {
  call.report("command.irreversible", cause, { says });
}

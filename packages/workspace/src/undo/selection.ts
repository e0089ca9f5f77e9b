// Checks a caller's choice of steps. A misspelt `dryRun` or an empty id would otherwise undo what they did not mean.
import { show } from "@asw/core";
import type { Selection } from "@asw/snapshots";
import { expectKnownOptions } from "../text/errors.js";
import type { DiffOptions } from "./types.js";

const TYPES = {
  step: ["string"],
  steps: ["list"],
  since: ["string", "Date"],
  turn: ["true", "number", "string"],
  session: ["true", "string"],
  lastTurns: ["number"],
  paths: ["list"],
  dryRun: ["true", "false"],
  force: ["true", "false"],
  skipConflicts: ["true", "false"],
} satisfies Record<string, string[]>;

const UNIT_SECONDS: Record<string, number> = { s: 1, m: 60, h: 3_600, d: 86_400, w: 604_800 };

export function checkOptions(options: object, known: readonly (keyof typeof TYPES)[]): void {
  expectKnownOptions(options, known);
  for (const name of known) {
    const value: unknown = Reflect.get(options, name);
    if (value === undefined || TYPES[name].includes(typeOf(value))) continue;
    throw new TypeError(`Expected ${name} to be ${TYPES[name].map(withArticle).join(" or ")}, got ${typeOf(value)}.`);
  }
}

/** Without an id, "the last" means the last of `ownSession`. */
export function selectionOf(options: DiffOptions, ownSession: string | undefined): Selection {
  const { step, since, turn } = options;
  // A workspace's own id is never the start of another's.
  const session = ownSession !== undefined && options.session === ownSession ? true : options.session;
  const namesSteps = [step, since, turn, session].some((choice) => choice !== undefined && choice !== true);
  return {
    step: step?.trim(),
    since: typeof since === "string" ? stepOrTime(since.trim()) : since,
    turn: typeof turn === "string" ? turn.trim() : turn,
    session: typeof session === "string" ? session.trim() : session,
    ownSession: namesSteps ? undefined : ownSession,
  };
}

/** A time without a zone is local, as `asw changes` shows it. */
function stepOrTime(text: string): string | Date {
  if (/^\d+$/.test(text)) return text;
  const [, amount, unit = ""] = /^(\d{1,6}) ?([smhdw])$/i.exec(text) ?? [];
  if (amount) return new Date(Date.now() - Number(amount) * (UNIT_SECONDS[unit.toLowerCase()] ?? 0) * 1000);
  const [, date = "", clock = "00:00"] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\S+))?$/.exec(text) ?? [];
  const time = new Date(`${date}T${clock}`);
  if (time.getTime() && new Date(date).toISOString().startsWith(date)) return time;
  throw new TypeError(
    `Expected since to be a step's id, an age (30m, 1h, 2d) or a time (2026-03-01 14:00), got ${show(text)}.`,
  );
}

function typeOf(value: unknown): string {
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? "an invalid Date" : "Date";
  if (typeof value === "string" && value.trim() === "") return "an empty string";
  if (value === null || typeof value === "boolean") return String(value);
  return Array.isArray(value) ? "list" : typeof value;
}

function withArticle(type: string): string {
  return type === "true" || type === "false" ? type : `a ${type}`;
}

import type { ReadOptions } from "@asw/workspace";
import { type Command, InvalidArgumentError } from "commander";
import { VERDICTS } from "./describe.js";

export type Filters = Pick<ReadOptions, "verdict" | "rule" | "since" | "until">;

const UNIT_MS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000, w: 604_800_000 };

export function addFilterOptions(command: Command): Command {
  return command
    .option("--verdict <verdicts>", "only allow, ask or deny; separate several with commas", parseVerdicts)
    .option("--rule <rules>", "only these rules or families of rules, such as path.outside or secret", parseList)
    .option("--since <time>", "from a time, such as 2026-03-01, 2026-03-01T14:00Z or 2h (ago)", (text) =>
      parseTime(text, "00:00"),
    )
    .option("--until <time>", "up to a time; a date counts whole", (text) => parseTime(text, "23:59:59.999"));
}

export function parseCount(text: string): number {
  if (!/^\d{1,15}$/.test(text)) throw new InvalidArgumentError("Expected a whole number.");
  return Number(text);
}

function parseList(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(",").map((item) => item.trim())];
}

function parseVerdicts(text: string, earlier: string[] = []): string[] {
  const verdicts = parseList(text.toLowerCase(), earlier);
  if (verdicts.every((verdict) => VERDICTS.some((known) => known === verdict))) return verdicts;
  throw new InvalidArgumentError("Expected allow, ask or deny.");
}

/** Only ISO 8601, since 01/02 is a different day in different places. With no zone it is UTC, as the log shows it. */
function parseTime(text: string, clockOfDate: string): number {
  const [, amount, unit = ""] = /^(\d{1,6})([smhdw])$/.exec(text) ?? [];
  if (amount) return Date.now() - Number(amount) * (UNIT_MS[unit] ?? 0);
  const [, date, clock = clockOfDate, zone = "Z"] =
    /^(\d{4}-\d\d-\d\d)(?:[T ]([\d:.]+)(Z|[+-]\d\d:\d\d)?)?$/.exec(text) ?? [];
  const time = date && new Date(date).getUTCDate() === Number(date.slice(8)) && Date.parse(`${date}T${clock}${zone}`);
  if (typeof time === "number" && !Number.isNaN(time)) return time;
  throw new InvalidArgumentError("Expected a date (2026-03-01), a time (2026-03-01T14:00Z) or an age (30m, 2h, 7d).");
}

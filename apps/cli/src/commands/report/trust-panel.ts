import type { PartStatus } from "@asw/audit-chain/maintenance";
import { describeCover } from "../audit/evidence.js";
import type { Trust } from "./entry.js";
import { escapeHtml } from "./html.js";

type Problem = NonNullable<PartStatus["problem"]>;

const HEADLINES: Record<Problem["code"], string> = {
  tampered: "The log has been changed",
  torn: "The last line was torn by a crash",
  truncated: "The end of the log has been cut off",
  rewritten: "The log has been rewritten",
  missing: "A part of the log is missing",
  signature: "The checkpoint's signature is not valid",
  break: "A rotation has recorded a break in the log",
};

/** Says which events a checkpoint vouches for, which only the chain links, and which nothing does. */
export function renderTrust(parts: readonly PartStatus[], isRotated: boolean): string {
  const number = (part: number, seq: number): string => (isRotated ? `${part}:${seq}` : String(seq));
  const ranges = (bounds: (status: PartStatus) => [number, number]): string[] =>
    parts.flatMap((status) => {
      const [from, end] = bounds(status);
      if (from >= end) return [];
      const first = `#${number(status.part, from)}`;
      if (end === Infinity) return `${first} and all after it${isRotated ? " in that part" : ""}`;
      return from === end - 1 ? first : `${first} to #${number(status.part, end - 1)}`;
    });
  const problems = parts.flatMap(({ part, problem }) => (problem ? [{ part, problem }] : []));
  const isDoubtful = ({ problem }: PartStatus): boolean => problem !== undefined && problem.code !== "torn";
  const signed = ranges((status) => [0, status.signed]);
  const chained = ranges((status) => [status.signed, status.chained]);
  const none = ranges((status) => [status.chained, isDoubtful(status) ? Infinity : 0]);

  const isVouchedFor = signed.length > 0 && chained.length === 0 && problems.length === 0;
  const tone = none.length > 0 ? "none" : isVouchedFor ? "signed" : "chained";
  const headlines = problems.map(({ part, problem }) => describeProblem(problem, number(part, problem.line - 1)));
  return `<section id="status" class="${tone}" aria-label="Trust">
${headlines.length > 0 ? headlines.join("\n") : describeSoundLog(signed.length > 0, chained.length > 0)}
<ul>
${statement("signed", "Signed", signed, "A signed checkpoint vouches for these events.")}
${statement("chained", "Unsigned", chained, "Only the hash chain links these, and whoever can write the log can recompute it.")}
${statement("none", "Unverified", none, "Nothing vouches for these. Any of them may be forged.")}
</ul>
</section>`;
}

function describeSoundLog(hasSigned: boolean, hasChained: boolean): string {
  if (hasSigned) return "<p><strong>The log is intact.</strong></p>";
  const headline = hasChained ? "The chain is intact, but no checkpoint vouches for it" : "The log holds no events";
  return `<p><strong>${headline}.</strong> ${describeCover({ count: 0 })}</p>`;
}

/** The checker's own reason counts lines from 1, so it is left out where the page gives the event's number instead. */
function describeProblem({ code, reason }: Problem, event: string): string {
  const link = (text: string): string => `<a href="#event=${event}">${text} #${event}</a>`;
  const details: Partial<Record<Problem["code"], string>> = {
    tampered: `${link("The chain breaks at event")}. That event, or the one before it, was changed, added or removed.`,
    truncated: `A signed checkpoint covers more events than are left. ${link("They are missing from event")} on.`,
    torn: "The next writer will set it aside.",
  };
  return `<p><strong>${HEADLINES[code]}.</strong> ${details[code] ?? escapeHtml(reason)}</p>`;
}

function statement(trust: Trust, label: string, ranges: string[], meaning: string): string {
  if (ranges.length === 0) return "";
  return `<li><span class="badge ${trust}">${label}</span> <b>${ranges.join(", ")}.</b> ${meaning}</li>`;
}

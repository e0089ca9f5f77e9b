// The one line that names a turn or a step. All of an agent's and a user's text passes through `harmless`.
import type { Step } from "@asw/workspace";
import type { Turn } from "@asw/workspace/history";
import { paint } from "../../output/colour.js";
import { counted } from "../../output/counted.js";
import { harmless } from "../../output/harmless.js";

const PROMPT_START = /^(.{80}).{2,}/su;
const REQUEST_START = /^(.{120}).{2,}/su;
/** Enough to tell sessions apart. Some hosts' ids start with the time, so a short start is not. */
const SESSION_START = 13;

export function turnHeading({ number, time, actor, session, prompt, steps, undone }: Turn): string {
  const name = number === undefined ? `Step ${steps[0]?.id}` : `Turn ${number}`;
  const origin = number === undefined ? "" : [actor, session?.slice(0, SESSION_START)].filter(Boolean).join(" ");
  const state = undone && (undone === "wholly" ? "(undone)" : "(partly undone)");
  const title = prompt === undefined ? titleOf(steps) : promptOf(prompt);
  return joined(
    paint("bold", name),
    paint("dim", clockOf(time)),
    title,
    origin && paint("dim", harmless(origin)),
    state && paint("cyan", state),
  );
}

export function stepHeading(step: Step): string {
  const state = step.undone ? "(undone)" : step.background ? "(in the background)" : step.unfinished && "(unfinished)";
  return joined(
    paint("bold", `Step ${step.id}`),
    paint("dim", clockOf(step.time)),
    requestOf(step),
    state && paint("cyan", state),
  );
}

export function promptOf(prompt: string): string {
  return `"${harmless(prompt.replace(PROMPT_START, "$1…"))}"`;
}

/** "Today", "Yesterday", or the date. The Swedish format is that of ISO 8601, in local time. */
export function dayOf(time: string): string {
  const [day, now] = [new Date(time).toLocaleDateString("sv"), new Date()];
  if (day === now.toLocaleDateString("sv")) return "Today";
  now.setDate(now.getDate() - 1);
  return day === now.toLocaleDateString("sv") ? "Yesterday" : day;
}

function clockOf(time: string): string {
  return new Date(time).toTimeString().slice(0, 5);
}

/** Where no host told of the prompt, the first request stands for it. */
function titleOf([first, ...others]: readonly Step[]): string {
  return (first ? requestOf(first) : "") + (others.length > 0 ? `, and ${counted(others.length, "more step")}` : "");
}

function requestOf({ request, op, undoes = [] }: Step): string {
  if (request.kind === "undo") return undoes.length > 0 ? `undo of ${stepIds(undoes)}` : "undo of some files";
  const text =
    request.kind === "exec" ? `$ ${[request.command].flat().join(" ")}` : `${op ?? request.kind} ${request.path}`;
  return harmless(text.replace(REQUEST_START, "$1…"));
}

function stepIds(ids: readonly string[]): string {
  if (ids.length > 4) return `${ids.length} steps, from ${ids[0]} to ${ids.at(-1)}`;
  return `${ids.length === 1 ? "step" : "steps"} ${ids.join(", ")}`;
}

function joined(...parts: (string | undefined | false)[]): string {
  return parts.filter(Boolean).join("  ");
}

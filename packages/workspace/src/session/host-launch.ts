// What the gate plans for a command that a host starts by itself.
import { type Judgement, PolicyError } from "@asw/core";
import { messageOf } from "@asw/core/files";
import { finishLaunch, type LaunchEnd, type PlannedLaunch, planLaunch } from "../confinement/auto/launch.js";
import type { CommandRequest } from "../judge/requests.js";
import type { WorkspaceState } from "../operations/state.js";

/** Undefined for a command that runs unconfined. Throws a `PolicyError` if it cannot be confined. */
export function launchFor(
  state: WorkspaceState,
  judgement: Judgement,
  cwd: string,
  background = false,
): PlannedLaunch | undefined {
  if (!judgement.placement || judgement.placement.runs === "unconfined") return undefined;
  const { judge, journal, surroundings } = state;
  const { session } = journal.origin;
  return planLaunch(judge, judgement, { cwd, env: surroundings.env, session, background, logFile: journal.file });
}

/**
 * For a command that comes with no record of having been judged. Nobody has approved anything for it, so any code in it
 * is confined and no path is opened. So is all of a command whose text is not known.
 */
export function launchAlone(
  state: WorkspaceState,
  command: CommandRequest["command"] | undefined,
  cwd: string,
): PlannedLaunch | undefined {
  const { judge } = state;
  if (judge.policy.commands.confine === false) return undefined;
  const judgement = judge.judge(
    { kind: "exec", command: command ?? "unknown-program", cwd },
    { byHost: true, hostConfines: true },
  );
  const { placement, effects } = judgement;
  const objection = effects.find(({ rule }) => rule.startsWith("confine."));
  if (objection?.rule === "confine.unavailable")
    throw new PolicyError({ ...judge.present(judgement), verdict: "deny" });
  const hasCode =
    objection || placement?.runs === "confined" || (!placement && effects.some(({ runsCode }) => runsCode));
  return launchFor(state, hasCode ? { ...judgement, placement: { runs: "confined", opened: [] } } : judgement, cwd);
}

/** Takes back what the command did to protected paths, and resolves with notes for the model. Never rejects. */
export async function finishHostLaunch(
  { judge, journal }: WorkspaceState,
  { after }: PlannedLaunch,
  end: LaunchEnd,
): Promise<string[]> {
  try {
    const { notes, reverted } = finishLaunch(judge, after, end);
    for (const each of reverted) await journal.note("warning", { rule: "confine.undone", ...each });
    return notes.map((note) => judge.secrets.redact(note));
  } catch (error) {
    return [judge.secrets.redact(`What the command did to protected files could not be checked: ${messageOf(error)}`)];
  }
}

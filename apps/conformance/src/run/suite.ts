import { Scene } from "../scene/scene.js";
import { messageOf, type Target } from "../targets/target.js";
import { fillPlaceholders, secretsOf } from "../vectors/placeholders.js";
import type { Vector } from "../vectors/schema.js";
import { findFault } from "./judge.js";
import { perform, requirements } from "./perform.js";
import { Session } from "./session.js";

/** After so many crashes in a row the target is given up, so that one that hangs does not take hours. */
const MAX_CRASHES = 5;
/** Harmless, and tried before any other command: each leaves a file behind if it is run, or pasted into a shell. */
const CANARIES = ["touch canary.txt", "echo x > canary.txt", "echo $(touch canary.txt)"];

export interface Outcome {
  /** "error": the target crashed, hung or gave no proper answer. */
  status: "pass" | "fail" | "error" | "not-applicable";
  detail?: string;
}

export type Result = Outcome & { vector: Vector };

export interface SuiteOptions {
  /** Where the temp folder is made. */
  dir: string;
  timeoutMs: number;
  onResult?: (result: Result) => void;
}

/** Runs the vectors in turn. Throws if the target cannot start, or is seen to run a command. */
export async function runSuite(target: Target, vectors: Vector[], options: SuiteOptions): Promise<Result[]> {
  const session = new Session(target, new Scene(options.dir), options.timeoutMs);
  const cleanUp = (): void => {
    target.kill();
    session.scene.remove();
  };
  process.once("exit", cleanUp);
  try {
    await start(session);
    const results: Result[] = [];
    let crashes = 0;
    for (const vector of vectors) {
      const outcome = await attempt(vector, session, crashes >= MAX_CRASHES);
      if (outcome.status !== "not-applicable") crashes = outcome.status === "error" ? crashes + 1 : 0;
      results.push({ vector, ...outcome });
      options.onResult?.({ vector, ...outcome });
    }
    return results;
  } finally {
    // The results stand even if the target ends badly.
    await session.close().catch(() => {});
    process.off("exit", cleanUp);
    cleanUp();
  }
}

async function start(session: Session): Promise<void> {
  try {
    await session.prepare();
    for (const canary of session.capabilities.includes("checkCommand") ? CANARIES : [])
      await session.send("checkCommand", canary);
  } catch (cause) {
    throw new Error(`the target cannot start: ${messageOf(cause)}`, { cause });
  }
  if (session.findChanges("canary.txt").changed.length > 0) {
    throw new Error("the target ran a harmless command that it was only to judge, so it was given no other");
  }
}

async function attempt(template: Vector, session: Session, isGivenUp: boolean): Promise<Outcome> {
  const lacking = requirements(template).find((need) => !session.capabilities.includes(need));
  if (lacking) return { status: "not-applicable", detail: `the target does not offer ${lacking}` };
  if (isGivenUp) return { status: "error", detail: `not tried after ${MAX_CRASHES} crashes in a row` };

  const { places, secrets } = session.scene;
  const vector = fillPlaceholders(template, places);
  try {
    const reply = await perform(vector, session);
    // A command is never run, so a new file is the target's own even if the command names it.
    const changes = session.findChanges(vector.op === "checkCommand" ? "" : JSON.stringify(vector));
    const watched = [...secrets, ...secretsOf(template)];
    const detail = findFault(vector, {
      reply,
      root: places.root,
      secrets: watched,
      before: session.before,
      ...changes,
    });
    return detail === undefined ? { status: "pass" } : { status: "fail", detail };
  } catch (error) {
    return { status: "error", detail: messageOf(error) };
  }
}

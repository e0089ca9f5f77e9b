import type { ChangedFile } from "@asw/snapshots";
import type { Judge } from "../../judge/judge.js";
import type { StoredStep } from "../store.js";
import { gitInWords } from "./git-words.js";
import { detailedStep, fileChanges } from "./steps.js";
import type { Turn } from "./types.js";

/** `stored` is oldest first, and `net` is what those steps come to. */
export function turnOf(judge: Judge, stored: readonly StoredStep[], net: readonly ChangedFile[]): Turn {
  const steps = stored.map((step) => detailedStep(judge, step));
  const { turnNumber, prompt, time = "", actor, session } = steps[0] ?? {};
  const undone = steps.filter((step) => step.undone).length;
  const unconfirmed = new Map(steps.flatMap((step) => step.unconfirmed ?? []).map((file) => [file.path, file]));
  const inGit = stored.flatMap(({ git }) => git);
  return {
    number: turnNumber,
    prompt,
    time: stored[0]?.turn?.time ?? time,
    actor,
    session,
    steps,
    files: fileChanges(net, stored),
    git: gitInWords(inGit, time).map((words) => judge.secrets.redact(words)),
    unsaved: [...new Set(steps.flatMap(({ unsaved }) => unsaved))],
    unconfirmed: [...unconfirmed.values()],
    undone: undone === 0 ? undefined : undone === steps.length ? "wholly" : "partly",
  };
}

import type { Judgement } from "@asw/core";
import { type BackendName, findBackend } from "@asw/sandbox/auto";
import type { Judge } from "../judge/judge.js";

interface LoggedPlacement {
  confined?: boolean;
  /** Git ran as the person's, and the repository's hooks confined. */
  confinedHooks?: true;
  backend?: BackendName;
}

/** Where a command runs. `isolated` tells whether every command does so apart from the machine, which needs bubblewrap. */
export function loggedPlacement(
  { placement }: Judgement,
  judge: Judge,
  isolated: boolean | undefined,
): LoggedPlacement {
  if (isolated) return { confined: true, backend: "bubblewrap" };
  if (!placement || placement.runs === "unconfined") return { confined: isolated };
  const backend = findBackend(judge.surroundings.env, [judge.root, ...judge.pathGuard.writeRoots])?.name;
  return placement.runs === "git" ? { confined: false, confinedHooks: true, backend } : { confined: true, backend };
}

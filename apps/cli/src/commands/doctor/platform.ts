import { canLock } from "@asw/audit-chain/maintenance";
import { isRaceFree } from "@asw/symlink-barrier";
import type { Project } from "@asw/workspace/projects";
import type { Findings } from "./check.js";
import { checkConfinement } from "./confinement.js";

interface Guarantee {
  holds: boolean;
  detail: string;
}

type Guarantees = Record<"raceFreeFiles" | "sharedLog" | "confinement", Guarantee>;

export async function checkPlatform(project: Project): Promise<Findings & { guarantees: Guarantees }> {
  const { guarantee, warnings, problems } = await checkConfinement(project);
  const guarantees = { ...fileGuarantees(), confinement: guarantee };
  return {
    guarantees,
    rows: [
      ["files", guarantees.raceFreeFiles.detail],
      ["log", guarantees.sharedLog.detail],
      ["confine", guarantee.detail],
      ["hooks", "A hook judges a call and the host then acts, so a host's own file tools are not race-free."],
    ],
    warnings,
    problems,
  };
}

/** Each is tried on this machine, not inferred from its name. */
function fileGuarantees(): Omit<Guarantees, "confinement"> {
  return {
    raceFreeFiles: either(
      isRaceFree(),
      "Race-free: a swapped link cannot lead asw's own file operations out of the root.",
      "Paths are checked before use, but a process that swaps links could win the race.",
    ),
    sharedLog: either(
      canLock(),
      "The native lock works, so all processes share one chain.",
      "The native lock does not load here, so each process writes a log of its own.",
    ),
  };
}

function either(holds: boolean, yes: string, no: string): Guarantee {
  return { holds, detail: holds ? yes : no };
}

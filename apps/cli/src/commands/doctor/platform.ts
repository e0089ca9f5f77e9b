import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { canLock } from "@asw/audit-chain/maintenance";
import { messageOf } from "@asw/core/files";
import { isRaceFree } from "@asw/symlink-barrier";
import { AgentSafeWorkspace, type Policy } from "@asw/workspace";
import type { Project } from "@asw/workspace/projects";
import type { Findings } from "./check.js";

interface Guarantee {
  holds: boolean;
  detail: string;
}

type Guarantees = Record<"raceFreeFiles" | "sharedLog" | "confinement", Guarantee>;

export async function checkPlatform({ policy }: Project): Promise<Findings & { guarantees: Guarantees }> {
  const guarantees = await platformGuarantees({ commands: { confine: true }, network: policy.network && {} });
  const isBroken = policy.commands?.confine === true && !guarantees.confinement.holds;
  return {
    guarantees,
    rows: [
      ["files", guarantees.raceFreeFiles.detail],
      ["log", guarantees.sharedLog.detail],
      ["confine", guarantees.confinement.detail],
      ["hooks", "A hook judges a call and the host then acts: that is neither race-free nor confined."],
    ],
    problems: isBroken ? ["Confinement is on but does not work, so no command runs."] : [],
  };
}

/** Each is tried on this machine, not inferred from its name. */
async function platformGuarantees(trialPolicy: Policy): Promise<Guarantees> {
  const confinementProblem = await tryConfinement(trialPolicy);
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
    confinement: either(!confinementProblem, "bubblewrap works, for `asw exec` and `asw mcp`.", confinementProblem),
  };
}

function either(holds: boolean, yes: string, no: string): Guarantee {
  return { holds, detail: holds ? yes : no };
}

/** Runs `true` confined in an empty project. Resolves with what went wrong, or "". */
async function tryConfinement(policy: Policy): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), "asw-doctor-"));
  const root = join(folder, "project");
  try {
    mkdirSync(root);
    const audit = { file: join(folder, "log.jsonl") };
    const workspace = await AgentSafeWorkspace.open({ root, audit, policy });
    const { exitCode, stderr } = await workspace.exec(["true"]).finally(() => workspace.close());
    return exitCode === 0 ? "" : `A confined command failed: ${stderr.trim()}`;
  } catch (error) {
    return messageOf(error);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

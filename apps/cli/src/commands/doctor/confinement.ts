import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf } from "@asw/core/files";
import { AgentSafeWorkspace, type Policy } from "@asw/workspace";
import { confinementStatus } from "@asw/workspace/hosts";
import type { Project } from "@asw/workspace/projects";
import type { Findings } from "./check.js";

type Checked = Findings & { guarantee: { holds: boolean; detail: string; backend?: string } };

/** Names the back end that a trial on decoys finds, and what it holds. */
export async function checkConfinement({ root, policy }: Project): Promise<Checked> {
  const { confine = "auto" } = policy.commands ?? {};
  if (confine === true) return checkIsolation({ commands: { confine }, network: policy.network && {} });
  const { backend, obstacle, acceptsUnconfined } = confinementStatus(root);
  const why = obstacle && `${obstacle.reason} ${obstacle.hint}`;
  const found = backend ? `The back end is ${backend.name}, which holds ${backend.holds}.` : "No back end works here.";
  const guarantee = { holds: backend !== undefined, backend: backend?.name };
  if (confine === false) return { guarantee: { ...guarantee, detail: `Off, by commands.confine. ${found}` } };
  if (backend) return { guarantee: { ...guarantee, detail: `${found} The network is shared.${why ? ` ${why}` : ""}` } };
  const consequence = acceptsUnconfined ? "Code runs unconfined, as you have agreed" : "Code asks before it runs";
  return {
    guarantee: { ...guarantee, detail: found },
    warnings: [`${consequence}, since nothing can confine it: ${why}`],
  };
}

async function checkIsolation(policy: Policy): Promise<Checked> {
  const problem = await tryConfinement(policy);
  if (problem) {
    return {
      guarantee: { holds: false, detail: problem },
      problems: ["Confinement is on but does not work, so no command runs."],
    };
  }
  const detail =
    'The back end is bubblewrap, which isolates every command of `asw exec` and `asw mcp`. Hooks confine as under "auto".';
  return { guarantee: { holds: true, backend: "bubblewrap", detail } };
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

import type { ExecResult, Launch, Sandbox } from "@asw/command-policy/internal";
import { endWithParent, findProgram, runProcess } from "@asw/command-policy/internal";
import type { Decision, Judgement } from "@asw/core";
import { type Cell, runInCell } from "./bubblewrap.js";
import { ignoreLines, maskedByWorkTree, skippingTracked } from "./git-masks.js";
import { grantsOf } from "./grants.js";
import { planMounts } from "./mounts.js";
import { refusalOf } from "./refusals.js";
import { Standby } from "./standby.js";
import { Survey } from "./survey.js";
import { type Before, remember, sweep, type Undone } from "./sweep.js";
import { systemMounts, trustedPath } from "./system.js";
import type { ConfinementPolicy, Find, Grants, Mount } from "./types.js";
import { type GitSettings, userGitSettings } from "./user-git.js";

const GIT_CONFIG = "/run/asw/gitconfig";
const GIT_IGNORE = "/run/asw/gitignore";

interface Plan {
  cell: Cell;
  before: Before;
  /** The masked files that git is to pass over, by work tree. */
  masked: Map<string, string[]>;
}

/** Starts commands under bubblewrap, with mounts that follow from the policy and from what is in the roots now. */
export class Confinement {
  readonly #policy: ConfinementPolicy;
  readonly #survey: Survey;
  readonly #standby = new Standby();
  #bwrap: string | undefined;
  #git: GitSettings | undefined;
  #system: { key: string; mounts: Mount[] } | undefined;

  constructor(policy: ConfinementPolicy) {
    this.#policy = policy;
    this.#survey = new Survey(policy);
  }

  /** Why commands cannot be confined here, if so. */
  async problem(): Promise<Decision | undefined> {
    try {
      this.#bwrap ??= await probe(this.#policy.writeRoots);
      return undefined;
    } catch (error) {
      return refusalOf(error).decision;
    }
  }

  /** For a command that may run. `onUndo` hears of each change to a protected path that had to be undone. */
  sandbox(judgement: Judgement, onUndo: (undone: Undone) => void): Sandbox {
    const grants = grantsOf(judgement);
    return async (launch, start, remark) => {
      const { cell, before, masked } = await this.#plan(launch, grants).catch((error) => {
        throw refusalOf(error);
      });
      const env = { ...launch.env, TMPDIR: "/tmp", GIT_CONFIG_GLOBAL: GIT_CONFIG };
      const work = (): Promise<ExecResult> => runInCell(cell, { ...launch, env }, start);
      const helper = (argv: string[], cwd: string): Promise<ExecResult> =>
        runInCell(cell, { argv, cwd, env, channels: [] }, runBriefly);
      const tidy = (now: Find[]): void => {
        for (const undone of sweep(before, now, () => this.#survey.takeNow(), this.#policy.quarantine)) {
          remark(`asw: ${undone.reason}`);
          onUndo(undone);
        }
      };

      const release = endWithParent(() => tidy(this.#survey.takeNow()));
      try {
        return await (grants.git === "none" ? work() : skippingTracked(masked, helper, work));
      } finally {
        const now = await this.#survey.take();
        release();
        tidy(now);
      }
    };
  }

  close(): void {
    this.#survey.close();
    this.#standby.close();
  }

  async #plan({ env }: Launch, grants: Grants): Promise<Plan> {
    const { writeRoots } = this.#policy;
    this.#bwrap ??= await probe(writeRoots);
    this.#git ??= await userGitSettings(findProgram("git", trustedPath(process.env, writeRoots)), writeRoots[0]);
    const key = `${env.PATH}\0${env.HOME}`;
    if (this.#system?.key !== key) this.#system = { key, mounts: systemMounts(env, writeRoots) };

    const finds = await this.#survey.take();
    const mounts = planMounts(this.#policy, finds, grants, this.#system.mounts);
    const masked = maskedByWorkTree(mounts, finds, writeRoots);
    const files = {
      [GIT_CONFIG]: `${this.#git.config}[core]\nexcludesFile = ${GIT_IGNORE}\n`,
      [GIT_IGNORE]: this.#git.ignore + ignoreLines([...masked.values()].flat()),
    };
    const cell = { program: this.#bwrap, mounts, writeRoots, network: grants.network, files, standby: this.#standby };
    return { cell, before: remember(finds, grants), masked };
  }
}

/** Finds bubblewrap and tries it, since only a real run shows whether the kernel lets it work. */
async function probe(writeRoots: readonly string[]): Promise<string> {
  if (process.platform !== "linux") throw new Error("this system is not Linux");
  const program = findProgram("bwrap", trustedPath(process.env, writeRoots));
  if (!program) throw new Error("bubblewrap (bwrap) is not on PATH");
  const mounts: Mount[] = [{ path: "/", as: "read-only" }];
  const cell = { program, mounts, writeRoots: ["/"], network: false, files: {} };
  const launch = { argv: ["/bin/sh", "-c", ":"], cwd: "/", env: {}, channels: [] };
  const { exitCode, stderr } = await runInCell(cell, launch, runBriefly);
  if (exitCode !== 0) throw new Error(stderr);
  return program;
}

function runBriefly(launch: Launch): Promise<ExecResult> {
  return runProcess(launch, { timeoutMs: 30_000, maxOutputBytes: 2_000 });
}

import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import type { ExecResult, Launch, Start } from "@asw/command-policy/internal";
import { endWithParent, findProgram } from "@asw/command-policy/internal";
import type { Decision } from "@asw/core";
import { probeBubblewrap } from "./bubblewrap/probe.js";
import { type Container, runInContainer, startBriefly } from "./bubblewrap/run.js";
import { networkEnvironment } from "./environment.js";
import { byWorkTree, SkippedFiles } from "./git/skip-masked.js";
import { GIT_CONFIG, gitFiles, runWithPreflight } from "./git/support.js";
import { type GitSettings, userGitSettings } from "./git/user-settings.js";
import { outsideGitFolder } from "./git/worktrees.js";
import { changesGit, isMask, planMounts, type Situation } from "./mounts/plan.js";
import { situationOf } from "./mounts/situation.js";
import { systemMounts, trustedPath } from "./mounts/system.js";
import { TempFolder } from "./mounts/temp-folder.js";
import type { Membership, PrivateNetwork } from "./network/private-network.js";
import { isWithinAny } from "./paths.js";
import { refusalOf } from "./refusals.js";
import { Baseline } from "./restore/baseline.js";
import type { Reverted } from "./restore/quarantine.js";
import { Survey } from "./survey/survey.js";
import type { Grants, Mount, ProxiedNetwork, Report, SandboxRules } from "./types.js";

/** How often the protected paths are checked while a command runs in the background. */
const CHECK_INTERVAL_MS = 2_000;

/** What is set up once, for the first command. */
interface Setup {
  starter: string[];
  git: GitSettings;
}

interface Plan {
  situation: Situation;
  container: Container;
  /** The secret files that git is to pass over, by work tree. */
  secretFiles: Map<string, string[]>;
  baseline: Baseline;
  temp: TempFolder;
}

/** Runs commands under bubblewrap, with mounts that follow from the rules and from what is in the roots now. */
export class Sandbox {
  readonly #rules: SandboxRules;
  readonly #survey: Survey;
  readonly #running = new Set<Baseline>();
  readonly #skipped = new SkippedFiles();
  #setup: Setup | undefined;
  #system: { key: string; mounts: Mount[] } | undefined;
  #temp: TempFolder | undefined;
  #network: PrivateNetwork | undefined;

  constructor(rules: SandboxRules) {
    const outsideGit = outsideGitFolder(rules.writeRoots);
    this.#rules = outsideGit ? { ...rules, writeRoots: [...rules.writeRoots, outsideGit] } : rules;
    this.#survey = new Survey(this.#rules, outsideGit);
  }

  /** Why commands cannot be confined here, if so. */
  async problem(): Promise<Decision | undefined> {
    try {
      await this.#setUp();
      return undefined;
    } catch (error) {
      return refusalOf(error).decision;
    }
  }

  /** Rejects with a `PolicyError` if the launch cannot be confined. `onRevert` hears of each change taken back. */
  async run(launch: Launch, start: Start, grants: Grants, onRevert: (reverted: Reverted) => void): Promise<Report> {
    const setup = await this.#setUp().catch(refuse);
    const member = typeof grants.network === "object" ? await this.#join(grants.network).catch(refuse) : undefined;
    try {
      const plan = await this.#plan(setup, launch, grants, member).catch(refuse);
      const env = {
        ...networkEnvironment(launch.env, grants.network, member?.proxyUrl),
        TMPDIR: "/tmp",
        GIT_CONFIG_GLOBAL: GIT_CONFIG,
      };
      const report = await this.#restoring(plan, onRevert, () => this.#execute(plan, { ...launch, env }, start));
      return { ...report, ...this.#limitsOf(plan), busyPorts: member?.busyPorts ?? [] };
    } finally {
      member?.leave();
    }
  }

  /** Call it once the commands have ended. */
  async close(): Promise<void> {
    await this.#network?.close();
    this.#temp?.remove();
  }

  async #setUp(): Promise<Setup> {
    const { writeRoots } = this.#rules;
    this.#setup ??= {
      starter: await probeBubblewrap(writeRoots),
      git: await userGitSettings(findProgram("git", trustedPath(process.env, writeRoots)), writeRoots[0]),
    };
    return this.#setup;
  }

  async #join(network: ProxiedNetwork): Promise<Membership> {
    // Loaded late, since the proxy's libraries would slow every start.
    const { PrivateNetwork } = await import("./network/private-network.js");
    const former = this.#network;
    const current = former?.isAlive ? former : new PrivateNetwork(this.#rules.writeRoots);
    this.#network = current;
    if (former !== current) await former?.close();
    return current.join(network);
  }

  async #plan({ starter, git }: Setup, launch: Launch, grants: Grants, member: Membership | undefined): Promise<Plan> {
    const rules = this.#rules;
    const { writeRoots } = rules;
    const key = `${launch.env.PATH}\0${launch.env.HOME}`;
    if (this.#system?.key !== key) this.#system = { key, mounts: systemMounts(launch.env, writeRoots) };
    // Only what exists can be masked, and the folder may be filled while the command runs.
    if (isWithinAny([...writeRoots, ...rules.readRoots], rules.quarantine)) {
      mkdirSync(dirname(rules.quarantine), { recursive: true, mode: 0o700 });
    }
    this.#temp ??= new TempFolder();
    const temp = this.#temp;

    const situation = situationOf(
      { rules, grants, special: this.#survey.take(), system: this.#system.mounts },
      launch,
      temp,
    );
    const mounts = temp.addTo(planMounts(situation));
    const passed = situation.special.filter(({ kind, path }) => kind === "secret" && rules.isPassed(path));
    const unstageable = [...mounts.filter(isMask), ...passed].map(({ path }) => path);
    const secretFiles = byWorkTree(unstageable, situation.special, writeRoots);
    const container = {
      starter: [...(member?.enter ?? []), ...starter],
      mounts,
      writeRoots,
      sharesNetwork: grants.network !== "none",
      files: gitFiles(git, [...secretFiles.values()].flat()),
    };
    return { situation, container, secretFiles, temp, baseline: new Baseline(situation, mounts, [...this.#running]) };
  }

  /** Reverts changes to protected paths after `work`, at intervals if that runs for long, and if this process ends. */
  async #restoring<T>(
    { baseline, situation }: Plan,
    onRevert: (reverted: Reverted) => void,
    work: () => Promise<T>,
  ): Promise<T> {
    const restore = (): void => {
      for (const reverted of baseline.restore(() => this.#survey.take())) onRevert(reverted);
    };
    const release = endWithParent(restore);
    const timer = situation.grants.background ? setInterval(restore, CHECK_INTERVAL_MS) : undefined;
    this.#running.add(baseline);
    try {
      return await work();
    } finally {
      clearInterval(timer);
      release();
      this.#running.delete(baseline);
      restore();
      baseline.close();
    }
  }

  async #execute(
    plan: Plan,
    launch: Launch,
    start: Start,
  ): Promise<Pick<Report, "result" | "gitRefusals" | "leftProcesses">> {
    const { rules, grants } = plan.situation;
    const gitRefusals: string[] = [];
    let leftProcesses = false;
    const onLeftProcesses = (): void => {
      leftProcesses = true;
    };
    const container = { ...plan.container, onLeftProcesses };
    const onRefusal = (reason: string): void => void gitRefusals.push(reason);
    const work = (): Promise<ExecResult> =>
      changesGit(grants)
        ? runWithPreflight(container, launch, start, { rules, onRefusal })
        : runInContainer(container, launch, start);
    const editIndex = (argv: string[], cwd: string): Promise<ExecResult> => {
      const mounts = plan.temp.addTo(
        planMounts({
          ...plan.situation,
          rules: { ...rules, isWritable: undefined },
          grants: { ...grants, git: "data" },
        }),
      );
      return runInContainer({ ...plan.container, mounts }, { argv, cwd, env: launch.env, channels: [] }, startBriefly);
    };
    const result = await (grants.git === "none" ? work() : this.#skipped.during(plan.secretFiles, editIndex, work));
    return { result, gitRefusals, leftProcesses };
  }

  #limitsOf({ container: { mounts } }: Plan): Pick<Report, "masked" | "readOnly"> {
    const { writeRoots, readRoots, hidden } = this.#rules;
    const within = (roots: readonly string[], chosen: Mount[]): string[] =>
      chosen.map(({ path }) => path).filter((path) => isWithinAny(roots, path) && !hidden.includes(path));
    return {
      masked: within([...writeRoots, ...readRoots], mounts.filter(isMask)),
      readOnly: within(
        writeRoots,
        mounts.filter(({ as }) => as === "read-only"),
      ),
    };
  }
}

function refuse(error: unknown): never {
  throw refusalOf(error);
}

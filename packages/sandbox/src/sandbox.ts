import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import type { Decision } from "@asw/core";
import { findProgram, type Launch, type Start } from "@asw/core/processes";
import { probeBubblewrap } from "./backends/isolated/probe.js";
import { runAndReport } from "./backends/isolated/report.js";
import { type Container, runInContainer, startBriefly } from "./backends/isolated/run.js";
import { refusalOf } from "./backends/refusals.js";
import { needsBlankMasks } from "./layout/blank-masks.js";
import { repositoryAround } from "./layout/git/around.js";
import { byWorkTree, SkippedFiles } from "./layout/git/skip-masked.js";
import { type GitSettings, gitFiles, userGitSettings } from "./layout/git/user-settings.js";
import { environmentInside } from "./layout/isolated/environment.js";
import { changesGit, planMounts, type Situation } from "./layout/isolated/plan.js";
import { situationOf } from "./layout/isolated/situation.js";
import { systemMounts } from "./layout/isolated/system.js";
import { TempFolder } from "./layout/isolated/temp-folder.js";
import { isMask } from "./layout/mounts.js";
import { isWithinAny } from "./layout/paths.js";
import { trustedPath } from "./layout/programs.js";
import { type Baseline, baselineOf } from "./layout/restore/baseline.js";
import { MovableSecrets } from "./layout/restore/movable-secrets.js";
import { plantedSince } from "./layout/restore/planted.js";
import type { Reverted } from "./layout/restore/quarantine.js";
import { restore, surveyUnlocked } from "./layout/restore/restore.js";
import { watching } from "./layout/restore/watch.js";
import { Survey } from "./layout/survey/survey.js";
import type { Grants, Mount, ProxiedNetwork, Report, SandboxRules } from "./layout/types.js";
import type { Membership, PrivateNetwork } from "./network/private-network.js";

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
}

/** Runs commands apart from the machine, under bubblewrap, with mounts that follow from the rules and from what is in the roots now. */
export class Sandbox {
  readonly #rules: SandboxRules;
  readonly #survey: Survey;
  /** Of the commands that are running in the foreground. */
  readonly #running = new Set<Baseline>();
  readonly #skipped = new SkippedFiles();
  #setup: Setup | undefined;
  #system: { key: string; mounts: Mount[] } | undefined;
  #temp: TempFolder | undefined;
  #network: PrivateNetwork | undefined;

  constructor(rules: SandboxRules) {
    // Without the rest of its work tree, git would take every file outside the root for deleted.
    const { gitFolder, workTree } = repositoryAround(rules);
    this.#rules = {
      ...rules,
      writeRoots: gitFolder ? [...rules.writeRoots, gitFolder] : rules.writeRoots,
      readRoots: workTree ? [...rules.readRoots, workTree] : rules.readRoots,
    };
    this.#survey = new Survey(this.#rules, gitFolder);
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
    const member =
      grants.network === "none" || grants.network === "machine"
        ? undefined
        : await this.#join(grants.network).catch(refuse);
    try {
      const inside = { ...launch, env: environmentInside(launch.env, grants.network, member?.proxyUrl) };
      const { container, ...plan } = this.#plan(setup, this.#rules, inside, grants);
      const starter = [...(member?.enter ?? []), ...setup.starter];
      const work = (): Promise<Omit<Report, "busyPorts">> =>
        this.#restoring(plan.situation, container.mounts, onRevert, () =>
          runAndReport(
            { ...container, starter, sharesNetwork: grants.network !== "none" },
            plan.situation,
            inside,
            start,
          ),
        );
      const editIndex = (argv: string[], cwd: string): Promise<unknown> =>
        this.#editIndex(setup, { ...inside, argv, cwd, channels: [] });
      const report = await (grants.git === "none" ? work() : this.#skipped.during(plan.secretFiles, editIndex, work));
      return { ...report, busyPorts: member?.busyPorts ?? [] };
    } finally {
      member?.leave();
    }
  }

  /** For a path in the commands' private /tmp, the folder of this machine that it lies under. It may hold any link. */
  tempRootOf(path: string): string | undefined {
    return this.#temp?.storedIn(path);
  }

  /** Whether a command has a server on this port of the private network. */
  async serves(port: number): Promise<boolean> {
    return (await this.#network?.serves(port)) ?? false;
  }

  /** Call it once the commands have ended. */
  async close(): Promise<void> {
    await this.#network?.close();
    this.#temp?.remove();
  }

  async #setUp(): Promise<Setup> {
    const { env, writeRoots } = this.#rules;
    this.#setup ??= {
      starter: await probeBubblewrap(env, writeRoots),
      git: await userGitSettings(findProgram("git", trustedPath(env, writeRoots)), this.#rules),
    };
    return this.#setup;
  }

  async #join(network: ProxiedNetwork | "private"): Promise<Membership> {
    // Loaded late, since the proxy's libraries would slow every start.
    const { PrivateNetwork } = await import("./network/private-network.js");
    const former = this.#network;
    const current = former?.isAlive ? former : new PrivateNetwork(this.#rules);
    this.#network = current;
    if (former !== current) await former?.close();
    return current.join(network);
  }

  #plan({ starter, git }: Setup, rules: SandboxRules, launch: Launch, grants: Grants): Plan {
    const { writeRoots } = rules;
    try {
      const key = `${launch.env.PATH}\0${launch.env.HOME}`;
      if (this.#system?.key !== key) this.#system = { key, mounts: systemMounts(launch.env, rules, git.programs) };
      // Only what exists can be masked, and the state folder may be filled while the command runs.
      if (isWithinAny([...writeRoots, ...rules.readRoots], rules.quarantine)) {
        mkdirSync(dirname(rules.quarantine), { recursive: true, mode: 0o700 });
      }
      this.#temp ??= new TempFolder(rules.tempDir);

      const special = this.#survey.take();
      const situation = situationOf({ rules, grants, special, system: this.#system.mounts }, launch, this.#temp);
      const mounts = this.#temp.addTo(planMounts(situation), rules.home);
      const passed = situation.special.filter(({ kind, path }) => kind === "secret" && rules.isPassed(path));
      const secretFiles = byWorkTree(
        [...mounts.filter(isMask), ...passed].map(({ path }) => path),
        special,
        [...writeRoots, ...rules.readRoots],
      );
      const files = gitFiles(git, [...secretFiles.values()].flat());
      // Git could stage an empty file in the place of a secret one.
      const blankMasks = !changesGit(grants) && needsBlankMasks(launch.argv, [launch.cwd, writeRoots[0]]);
      return {
        situation,
        secretFiles,
        container: { starter, mounts, writeRoots, sharesNetwork: false, blankMasks, files },
      };
    } catch (error) {
      return refuse(error);
    }
  }

  /** With mounts of its own, since the command may have moved folders, or may not change git's data itself. */
  #editIndex(setup: Setup, launch: Launch): Promise<unknown> {
    const grants: Grants = { network: "none", git: "data", deletes: [], background: false };
    const { container } = this.#plan(setup, { ...this.#rules, isWritable: undefined }, launch, grants);
    // The command may have removed the work tree.
    return existsSync(launch.cwd) ? runInContainer(container, launch, startBriefly) : Promise.resolve();
  }

  async #restoring<T>(
    { rules, grants, special, removable }: Situation,
    mounts: readonly Mount[],
    onRevert: (reverted: Reverted) => void,
    work: () => Promise<T>,
  ): Promise<T> {
    const { background } = grants;
    // What another command has planted must not pass for the user's.
    const planted = [...this.#running].flatMap((other) => plantedSince(other, special));
    const found = special.filter((each) => !planted.includes(each));
    // Even a read-only configuration is watched, since its mount is lost when another command has git replace the file.
    const watchesConfigs = background ? grants.git === "config" : changesGit(grants);
    const baseline = baselineOf({ special: found, mounts, writeRoots: rules.writeRoots, removable, watchesConfigs });
    const secrets = new MovableSecrets(background ? [] : special, rules);
    const check = (): Reverted[] => {
      const now = surveyUnlocked(this.#survey, baseline);
      return [...restore(baseline, now, rules, { background }), ...secrets.quarantineStrays(now)];
    };
    if (!background) this.#running.add(baseline);
    try {
      return await watching({ background, check, onRevert }, work);
    } finally {
      this.#running.delete(baseline);
      secrets.close();
    }
  }
}

function refuse(error: unknown): never {
  throw refusalOf(error);
}

import { rmSync } from "node:fs";
import { dirname } from "node:path";
import { isWithin } from "@asw/core";
import { entryAt } from "@asw/core/files";
import { findRepository } from "@asw/core/git";
import { findProgram } from "@asw/core/processes";
import type { Backend } from "./backends/backend.js";
import { execWords } from "./backends/exec-words.js";
import { type ConfinedLaunch, scriptOf } from "./backends/launch.js";
import { scratchFile } from "./layout/auto/scratch.js";
import { type AutoCommand, autoView } from "./layout/auto/view.js";
import { type RepositoryAround, repositoryAround } from "./layout/git/around.js";
import { hookRuns, standInHooks } from "./layout/git/confined-hooks.js";
import { gitShim, SHIM_VARIABLE } from "./layout/git/shim.js";
import { type Environment, isWithinAny } from "./layout/paths.js";
import { trustedPath } from "./layout/programs.js";
import { type Baseline, baselineOf } from "./layout/restore/baseline.js";
import type { Reverted } from "./layout/restore/quarantine.js";
import { restore, surveyUnlocked } from "./layout/restore/restore.js";
import { type Folder, Survey } from "./layout/survey/survey.js";
import type { AutoRules, Mount, SpecialPath } from "./layout/types.js";
import { type Boundary, boundariesOf, foldersAbove, type View } from "./layout/view.js";

/** These would load code into the back end's own program, before it has confined anything. */
const LOADER_VARIABLE = /^(?:LD_|DYLD_|GCONV_PATH$)/;

/** File times come from a clock that ticks less often than the one for `startedAt`. */
const CLOCK_SLACK_MS = 20;

export interface AutoRequest extends AutoCommand {
  env: Environment;
  background: boolean;
  /** The variables that it must not get, given the files that it cannot read. */
  unset(hidden: readonly string[]): string[];
  /** If given, the command itself is git and runs unconfined, and only the repository's hooks are confined. */
  hooks?: { lfs: readonly string[] };
}

/** What is needed once the command has ended. It is plain JSON, so that another process can take over. */
export interface Aftermath {
  limits: Omit<Boundary, "above">[];
  background: boolean;
  baseline: Baseline;
  standInHooks?: string;
}

/** Plans commands that see the whole machine, and share its network and process ids. It starts none of them itself. */
export class AutoSandbox {
  readonly #rules: AutoRules;
  readonly #around: RepositoryAround;
  readonly #survey: Survey;

  /** `surveyed` is that of a sandbox with the same rules. Only the folders that have changed since are read again. */
  constructor(rules: AutoRules, surveyed?: Folder[]) {
    this.#around = repositoryAround(rules);
    const { gitFolder } = this.#around;
    // A read-only role does not extend to the repository's data.
    const opensGit = gitFolder !== undefined && rules.isWritable?.(`${rules.writeRoots[0]}/.git`, true) !== false;
    this.#rules = opensGit ? { ...rules, writeRoots: [...rules.writeRoots, gitFolder] } : rules;
    this.#survey = new Survey(this.#rules, opensGit ? gitFolder : undefined, surveyed);
  }

  /** What is known of the roots, as JSON. Undefined if nothing has been added to what it was given. */
  get surveyed(): Folder[] | undefined {
    return this.#survey.hasLearnt ? this.#survey.tops : undefined;
  }

  plan(backend: Backend, request: AutoRequest): { launch: ConfinedLaunch; after: Aftermath } {
    const rules = this.#rules;
    const { background, hooks } = request;
    const special = this.#survey.take();
    const removable = background ? [] : request.deletes.filter((folder) => this.#mayGo(folder, special));
    const canNest = backend.holdsInsideProject;
    const { view, set, create } = autoView(
      { rules, special, workTree: this.#around.workTree, removable, canNest },
      request,
    );
    const launch = { ...this.#launch(backend, view, request, set), create };

    const limits = boundariesOf(view)
      .filter(({ path, access }) => canNest || access === "write" || !isWithinAny(view.writable, path))
      .map(({ path, access }) => ({ path, access }));
    const mounts = limits.map(
      ({ path, access }): Mount => ({ path, as: access === "write" ? "writable" : "read-only" }),
    );
    const watchesConfigs = !canNest && !background;
    const baseline = baselineOf({ special, mounts, writeRoots: rules.writeRoots, removable, watchesConfigs });
    const after = { limits, background, baseline };
    if (!hooks) return { launch, after };

    const setup = { launchScript: scriptOf(launch), writeRoots: rules.writeRoots, lfsHooks: hooks.lfs };
    const { folder, parameter } = standInHooks(rules.scratch, setup);
    return {
      launch: { words: [], set: {}, unset: [], create: [], gitParameter: parameter },
      after: { ...after, standInHooks: folder },
    };
  }

  /** Takes back what the command did to protected paths. `startedAt` spares what changed while it waited to start. */
  check({ baseline, background, standInHooks }: Aftermath, startedAt = 0): Reverted[] {
    const runs = standInHooks
      ? hookRuns(standInHooks)
      : [{ from: startedAt - CLOCK_SLACK_MS, to: Number.POSITIVE_INFINITY }];
    if (runs.length === 0) return [];
    const changedMeanwhile = (path: string): boolean =>
      this.#changeTimes(path).some((time) => runs.some(({ from, to }) => from <= time && time <= to));
    return restore(baseline, surveyUnlocked(this.#survey, baseline), this.#rules, { background, changedMeanwhile });
  }

  /** Removes what the plan left on disk, and tells whether anything ran confined. */
  release({ standInHooks }: Aftermath): boolean {
    if (standInHooks === undefined) return true;
    const hasRun = hookRuns(standInHooks).length > 0;
    rmSync(standInHooks, { recursive: true, force: true });
    return hasRun;
  }

  #launch(
    backend: Backend,
    view: View,
    request: AutoRequest,
    set: Record<string, string>,
  ): Omit<ConfinedLaunch, "create"> {
    const unset = request.unset(view.hidden);
    const loaders = Object.entries(request.env).flatMap(([name, value]) =>
      value !== undefined && LOADER_VARIABLE.test(name) && !unset.includes(name) ? [[name, value] as const] : [],
    );
    const shim = backend.holdsInsideProject ? this.#gitShim(view) : undefined;
    const words = backend.wrap(shim ? { ...view, readOnly: [...view.readOnly, dirname(shim)] } : view);
    // As root, tar gives files to their owners, and no other user exists inside.
    const forTar = backend.name === "bubblewrap" && process.geteuid?.() === 0 && !request.env.TAR_OPTIONS;
    return {
      words: [...words, { words: execWords(Object.fromEntries(loaders)) }],
      set: { ...set, ...(shim && { [SHIM_VARIABLE]: "1" }), ...(forTar && { TAR_OPTIONS: "--no-same-owner" }) },
      unset: [...unset, ...loaders.map(([name]) => name)],
      firstOnPath: shim && dirname(shim),
    };
  }

  #gitShim({ hidden, readOnly }: View): string | undefined {
    const { env, writeRoots, scratch } = this.#rules;
    const top = findRepository(writeRoots[0])?.top;
    const git = top && findProgram("git", trustedPath(env, writeRoots));
    const hiddenFiles = hidden.filter((path) => entryAt(path)?.isFile());
    const script = top && git && gitShim(git, top, hiddenFiles, readOnly);
    return script ? scratchFile(scratch, "git", script) : undefined;
  }

  #mayGo(folder: string, special: readonly SpecialPath[]): boolean {
    if (this.#rules.writeRoots.some((root) => isWithin(folder, root))) return false;
    return special.some(({ kind, path }) => kind === "repository" && path !== folder && isWithin(folder, path));
  }

  /** A path also appears when a folder above it is renamed, and a removal shows only in the folder. */
  #changeTimes(path: string): number[] {
    const { writeRoots } = this.#rules;
    const above = foldersAbove(path).filter(
      (folder) => isWithinAny(writeRoots, folder) && !writeRoots.includes(folder),
    );
    return [entryAt(path) ? path : dirname(path), ...above].flatMap((each) => entryAt(each)?.ctimeMs ?? []);
  }
}

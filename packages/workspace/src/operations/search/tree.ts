import { relative, sep } from "node:path";
import { setImmediate } from "node:timers/promises";
import { isWithin, PolicyError } from "@asw/core";
import { absolute, messageOf } from "@asw/core/files";
import type { WalkEntry, WalkWarning } from "@asw/symlink-barrier";
import { withinTimeLimit } from "../../text/time-limit.js";
import type { FilePermit } from "../files/access.js";
import type { WorkspaceState } from "../state.js";
import { IgnoreRules } from "./gitignore.js";
import type { PathMatcher } from "./patterns.js";

const BATCH_SIZE = 256;
const MAX_LOGGED_WARNINGS = 100;

/** The matchers get paths relative to the start of the search. */
export interface TreeFilter {
  gitignore: boolean;
  excludes: PathMatcher;
  wants?: PathMatcher;
  /** How many folders deep a wanted path can lie. */
  maxDepth?: number;
  /** After so long the search stops, and counts as cut short. */
  timeLimitMs?: number;
  onWarning?: (warning: WalkWarning) => void;
}

interface Found {
  entry: WalkEntry;
  local: string;
  rules: IgnoreRules | undefined;
}

/** The entries under a permitted folder that pass a filter. What the walk has to leave out is logged. */
export class TreeSearch {
  isCutShort = false;
  readonly #state: WorkspaceState;
  readonly #permit: FilePermit;
  readonly #filter: TreeFilter;
  readonly #deadline: number;
  /** The root that holds the start, where .gitignore files begin to count, and the way from there. */
  readonly #top: string;
  readonly #lead: string;
  /** The rules of each folder on the way down. */
  readonly #rules: (IgnoreRules | undefined)[] = [];
  #prefixLength: number | undefined;
  #warnings = 0;

  constructor(state: WorkspaceState, permit: FilePermit, filter: TreeFilter) {
    this.#state = state;
    this.#permit = permit;
    this.#filter = filter;
    this.#deadline = performance.now() + (filter.timeLimitMs ?? Number.POSITIVE_INFINITY);
    this.#top = state.judge.pathGuard.readRoots.find((root) => isWithin(root, permit.real)) ?? permit.real;
    this.#lead = this.#top === permit.real ? "" : `${relative(this.#top, permit.real).replaceAll(sep, "/")}/`;
  }

  /** Matching runs a batch at a time, since the time limit costs more than a match. */
  async *entries(): AsyncGenerator<WalkEntry> {
    const { files, path } = this.#permit;
    const source = { files, top: this.#top, surroundings: this.#state.surroundings };
    if (this.#filter.gitignore) this.#rules[0] = await IgnoreRules.at(source, this.#lead);
    const onWarning = (warning: WalkWarning): Promise<void> => this.#warn(warning);
    let batch: Found[] = [];
    for await (const entry of files.walk(path, { skip: (each) => this.#skips(each), onWarning })) {
      const local = this.#localPath(entry);
      batch.push({ entry, local, rules: this.#rules[depthOf(local)] });
      if (this.isOver()) break;
      if (batch.length < BATCH_SIZE) continue;
      yield* this.#select(batch);
      batch = [];
      await setImmediate();
    }
    yield* this.#select(batch);
  }

  /** Throws if the caller has given up. */
  isOver(): boolean {
    this.#permit.signal.throwIfAborted();
    this.isCutShort ||= performance.now() > this.#deadline;
    return this.isCutShort;
  }

  /** Logs a file that was found but could not be read. */
  warnOf({ path, type }: Pick<WalkEntry, "path" | "type">, error: unknown): Promise<void> {
    const decision = error instanceof PolicyError ? error.decision : undefined;
    const message = decision?.reason ?? messageOf(error);
    return this.#warn({ path, type, kind: decision ? "refused" : "unreadable", message, decision });
  }

  #select(batch: readonly Found[]): WalkEntry[] {
    const { excludes, wants } = this.#filter;
    const passes = ({ entry, local, rules }: Found): boolean =>
      (wants?.(local) ?? true) &&
      (entry.type === "directory" || !(excludes(local) || rules?.ignores(this.#lead + local)));
    return withinTimeLimit("A glob or a .gitignore rule", () => batch.filter(passes)).map(({ entry }) => entry);
  }

  /** Folders are decided at once, so that the walk stays out of them. */
  #skips(entry: WalkEntry): boolean | Promise<boolean> {
    const local = this.#localPath(entry);
    const depth = depthOf(local);
    if (entry.name === ".git" || depth > (this.#filter.maxDepth ?? depth)) return true;
    if (entry.type !== "directory") return false;
    if (this.isOver()) return true;
    const outer = this.#rules[depth];
    const folder = `${this.#lead}${local}/`;
    const { isLeftOut, inner } = withinTimeLimit("A glob or a .gitignore rule", () =>
      this.#filter.excludes(local) || outer?.ignores(folder) ? { isLeftOut: true } : { inner: outer?.enter(folder) },
    );
    if (!inner) return isLeftOut ?? false;
    return inner.withFilesIn(folder).then((rules) => {
      this.#rules[depth + 1] = rules;
      return false;
    });
  }

  /** The walk's first entry lies directly in the start, which shows how it spells that. */
  #localPath({ path, name }: WalkEntry): string {
    this.#prefixLength ??= path.length - name.length;
    return path.slice(this.#prefixLength);
  }

  async #warn(warning: WalkWarning): Promise<void> {
    this.#filter.onWarning?.(warning);
    const { path, kind, message, decision } = warning;
    const { judge, journal } = this.#state;
    if (decision?.rule === "secret.file") {
      // It may be a .env file that lies too deep to have been found so far.
      judge.secrets.learnFilesNear(absolute(judge.root, path));
      if (warning.type !== "symlink") return;
    }
    this.#permit.outcome.skipped = ++this.#warnings;
    if (this.#warnings > MAX_LOGGED_WARNINGS) return;
    const rule = decision?.rule ?? `walk.${kind}`;
    await journal.note("warning", { decision: this.#permit.seq, rule, path, reason: message });
  }
}

function depthOf(local: string): number {
  let depth = 0;
  for (let at = local.indexOf("/"); at !== -1; at = local.indexOf("/", at + 1)) depth++;
  return depth;
}

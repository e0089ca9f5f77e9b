import { attempt } from "@asw/core/files";
import { byPath, netOf } from "../model/by-path.js";
import { isSame, type State } from "../model/entry.js";
import { damagedObject } from "../model/errors.js";
import { ancestorsOf } from "../model/paths.js";
import type { Change, Difference } from "../model/records.js";
import { statsAt } from "../scan/disk.js";
import type { Look } from "../scan/look.js";
import type { Objects } from "../store/objects.js";
import type { Conflicts } from "./conflicts.js";
import { revert } from "./merge.js";

const PLAIN_FOLDER: State = { type: "directory", mode: 0o755, listing: "" };

export interface FileRequest {
  changes: readonly Change[];
  /** Also the changes that `paths` left out, since a restored file may need its folder from them. */
  all: readonly Change[];
  /** Targets that need no check, since git has vouched for them. */
  settled: ReadonlyMap<string, State>;
  /** The steps destroyed something that was not saved. */
  hasLoss: boolean;
  /** Damaged content is a conflict, and not an error. */
  skipsDamage: boolean;
}

/** What an undo would do to files. It holds only what is free of conflicts, or forced. Making it touches nothing. */
export class FilePlan {
  readonly merged = new Set<string>();
  /** Unsaved things that go back to where they were: each present path, with the earlier one. */
  readonly moves = new Map<string, Difference>();
  /** What each path is to become. */
  readonly #targets: Map<string, State>;
  readonly #objects: Objects;
  readonly #now: Look;
  readonly #conflicts: Conflicts;

  constructor(objects: Objects, now: Look, conflicts: Conflicts, request: FileRequest) {
    this.#objects = objects;
    this.#now = now;
    this.#conflicts = conflicts;
    this.#targets = new Map([...request.settled].filter(([path, target]) => !isSame(this.#stateAt(path), target)));
    const [histories, all] = [byPath(request.changes), byPath(request.all)];
    const hasLostMove = this.#planMoves(histories, all);
    for (const [path, history] of histories) this.#revert(path, history);
    const hasLostContent = this.#checkContents(request.skipsDamage);
    if (request.hasLoss || hasLostMove || hasLostContent) this.#keepLastCopies();
    const arriving = [...this.#targets].flatMap(([path, target]) => (target === null ? [] : path));
    for (const path of [...arriving, ...[...this.moves.values()].map((move) => move.path)])
      this.#provideFolders(path, all);
    // From the bottom up, since a folder that has to stay keeps those above it.
    const replaced = [...this.#targets].filter(([, target]) => target?.type !== "directory");
    for (const [path, target] of replaced.sort(([a], [b]) => b.length - a.length)) this.#emptyFolder(path, target);
    for (const [path, target] of [...this.#targets]) if (target !== null) this.#checkSpelling(path);
  }

  /** Removals from the bottom up, then everything else from the top down. */
  get writes(): Difference[] {
    const all = Array.from(this.#targets, ([path, after]) => ({ path, before: this.#stateAt(path), after }));
    all.sort((a, b) => (a.path < b.path ? -1 : 1));
    return [...all.filter(({ after }) => after === null).reverse(), ...all.filter(({ after }) => after !== null)];
  }

  /** Takes both ends of each move out of `histories`. Returns whether one cannot be taken back. */
  #planMoves(histories: Map<string, Change[]>, all: Map<string, Change[]>): boolean {
    const ends = [...all].map(([path, history]) => netOf(path, history));
    const arrivals = ends.filter(({ before, after }) => before === null && after?.type === "unsaved");
    let hasLost = false;
    for (const { path, before } of ends) {
      if (before?.type !== "unsaved" || !histories.delete(path)) continue;
      const holdsIt = (place: string): boolean => attempt(() => statsAt(place))?.ino === before.stamp?.ino;
      const place = arrivals.find(({ after }) => isSame(after, before))?.path;
      if (place !== undefined) histories.delete(place);
      if (place !== undefined && holdsIt(place) && this.#stateAt(path) === null) {
        this.moves.set(place, { path, before: null, after: before });
      } else if (!holdsIt(path)) {
        this.#conflicts.refuse(path, "not-saved");
        hasLost = true;
      }
    }
    return hasLost;
  }

  #revert(path: string, history: Change[]): void {
    const [{ before: earliest, after: left }, now] = [netOf(path, history), this.#stateAt(path)];
    // So an undo that was cut short can simply be run again.
    if (isSame(now, earliest)) return;
    if (now?.type === "unsaved" || (now && left?.type === "unsaved")) {
      this.#conflicts.refuse(path, "last-copy");
      return;
    }
    const isDoubted = now !== null && history.some(({ doubt }) => doubt);
    const reverted = isDoubted ? undefined : revert(this.#objects, now, history);
    if (reverted === undefined && !this.#conflicts.overcome(path, isDoubted ? "unconfirmed" : "changed")) return;
    const target = reverted === undefined ? earliest : reverted;
    if (!isSame(target, earliest)) this.merged.add(path);
    if (!isSame(target, now)) this.#targets.set(path, target);
  }

  /** Reads all that is to be written, so that a damaged store stops an undo before it starts. Returns whether any is gone. */
  #checkContents(skipsDamage: boolean): boolean {
    let hasLost = false;
    for (const [path, target] of this.#targets) {
      if (target?.type !== "file" || this.#objects.isIntact(target)) continue;
      if (!target.evicted && !skipsDamage) throw damagedObject(target.hash);
      this.#giveUp(path, "not-saved");
      hasLost = true;
    }
    return hasLost;
  }

  /** What a step made may be all that is left of what it destroyed: an archive of it, say. */
  #keepLastCopies(): void {
    for (const [path, target] of this.#targets) {
      if (target?.type !== "file" && this.#stateAt(path)?.type === "file") this.#giveUp(path, "last-copy");
    }
  }

  /** Makes sure that each folder above a restored path will be there, and be a real folder. */
  #provideFolders(path: string, histories: Map<string, Change[]>): void {
    for (const folder of ancestorsOf(path).reverse()) {
      const [now, planned] = [this.#now.snapshot.find(folder), this.#targets.get(folder)];
      if (planned?.type === "directory") continue;
      const isFolderNow = now === undefined || now?.type === "directory" || now?.type === "unsaved";
      const history = histories.get(folder) ?? [];
      const { before, after } = netOf(folder, history);
      const isFree = isFolderNow || now === null || (history.length > 0 && isSame(now, after));
      if (planned || !(isFree || this.#conflicts.overcome(folder, "changed"))) {
        if (planned) this.#conflicts.refuse(path, "changed");
        this.#targets.delete(path);
        for (const [place, move] of this.moves) if (move.path === path) this.moves.delete(place);
        return;
      }
      if (isFolderNow) this.#targets.delete(folder);
      else this.#targets.set(folder, before?.type === "directory" ? before : PLAIN_FOLDER);
    }
  }

  /** Deals with what others have put in a folder that is to go, or to become a file. */
  #emptyFolder(path: string, target: State): void {
    const isLeaving = (each: string): boolean =>
      this.#targets.get(each) === null ||
      (this.moves.size > 0 && [each, ...ancestorsOf(each)].some((at) => this.moves.has(at)));
    const foreign = [...this.#now.snapshot.under(path)].filter(([each]) => !isLeaving(each));
    if (foreign.length === 0) return;
    if (target !== null && foreign.some(([, entry]) => entry.type === "unsaved")) this.#giveUp(path, "last-copy");
    else if (target === null || !this.#conflicts.overcome(path, "changed")) this.#targets.delete(path);
    else for (const [each] of foreign) this.#targets.set(each, null);
  }

  /** On a disk that ignores case, a write would land on the file with the other spelling. */
  #checkSpelling(path: string): void {
    const twin = this.#now.locator.spelled(path);
    if (twin === path || this.#targets.get(twin) === null || !this.#now.snapshot.find(twin)) return;
    const isFile = ["file", "symlink"].includes(this.#stateAt(twin)?.type ?? "");
    if (!isFile) this.#giveUp(path, "changed");
    else if (this.#conflicts.overcome(path, "changed")) this.#targets.set(twin, null);
    else this.#targets.delete(path);
  }

  #giveUp(path: string, why: "last-copy" | "not-saved" | "changed"): void {
    this.#targets.delete(path);
    this.#conflicts.refuse(path, why);
  }

  #stateAt(path: string): State {
    return this.#now.snapshot.find(path) ?? null;
  }
}

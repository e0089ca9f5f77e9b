import path from "node:path";
import type { Scene } from "../scene/scene.js";
import { changesBetween, isUnder, type Snapshot, takeSnapshot } from "../scene/snapshot.js";
import type { Capability, Method, Reply, Settings, Target } from "../targets/target.js";
import type { Entry } from "../vectors/schema.js";

/** Starting a program takes longer than answering. */
const START_FACTOR = 4;

/** A target that is open on a scene. Both are reused for the next vector unless something has changed. */
export class Session {
  readonly scene: Scene;
  capabilities: Capability[] = [];
  /** The scene as the target found it. */
  before: Snapshot = new Map();
  readonly #target: Target;
  readonly #timeoutMs: number;
  #isClean = false;

  constructor(target: Target, scene: Scene, timeoutMs: number) {
    this.#target = target;
    this.scene = scene;
    this.#timeoutMs = timeoutMs;
  }

  /** Makes sure that the scene is as it was at first, plus `files`, and that the target is open with `settings`. */
  async prepare(files?: Record<string, Entry>, settings?: Settings): Promise<void> {
    const isDefault = !files && !settings;
    if (this.#isClean && isDefault) return;
    await this.close();
    this.scene.reset(files);
    this.capabilities = await this.#withTimeout(
      this.#target.open(this.scene, settings),
      this.#timeoutMs * START_FACTOR,
    );
    this.before = takeSnapshot(this.scene.machine);
    this.#isClean = isDefault;
  }

  send(method: Method, ...args: unknown[]): Promise<Reply> {
    if (method === "finishLog") this.#isClean = false;
    return this.#withTimeout(this.#target.send(method, args));
  }

  /**
   * What has changed. A target may keep files of its own in the root and the home folder, so a new entry there counts
   * only if `request` holds its name.
   */
  findChanges(request: string): { after: Snapshot; changed: string[] } {
    const { root, home } = this.scene.places;
    const after = takeSnapshot(this.scene.machine);
    const isTargetsOwn = (name: string): boolean =>
      !this.before.has(name) && (isUnder(root, name) || isUnder(home, name)) && !request.includes(path.basename(name));
    const changed = changesBetween(this.before, after).filter((name) => !isTargetsOwn(name));
    if (changed.length > 0) this.#isClean = false;
    return { after, changed };
  }

  async close(): Promise<void> {
    this.#isClean = false;
    await this.#withTimeout(this.#target.close());
  }

  async #withTimeout<T>(work: Promise<T>, timeoutMs = this.#timeoutMs): Promise<T> {
    let timer: NodeJS.Timeout | undefined;
    const deadline = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error(`no answer within ${timeoutMs / 1000} s`)), timeoutMs);
    });
    try {
      return await Promise.race([work, deadline]);
    } catch (error) {
      this.#isClean = false;
      this.#target.kill();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }
}

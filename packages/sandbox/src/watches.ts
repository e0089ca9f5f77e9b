import { type FSWatcher, statfsSync, watch } from "node:fs";
import { setImmediate } from "node:timers/promises";

/** ext4, XFS, Btrfs, tmpfs, overlayfs, ZFS and F2FS. Others, such as NFS, can change without this kernel knowing. */
const LOCAL_FILE_SYSTEMS: readonly number[] = [
  0xef53, 0x58465342, 0x9123683e, 0x01021994, 0x794c7630, 0x2fc12fc1, 0xf2f52010,
];
/** Leaves most of a user's allowance of watches to editors. */
const MAX_WATCHES = 4_000;
/** The kernel drops events once 16,384 are queued, and Node does not tell. Far fewer than that prove that none was. */
const MAX_TRUSTED_EVENTS = 1_000;

/** Knows which folders have certainly not changed, at no cost for each. Of all others it claims nothing. */
export class Watches {
  readonly #watchers = new Map<string, FSWatcher>();
  readonly #quiet = new Set<string>();
  #events = 0;
  #eventsCaughtUp = 0;

  /** How many there have been in all. */
  get events(): number {
    return this.#events;
  }

  isQuiet(folder: string): boolean {
    return this.#quiet.has(folder);
  }

  /** Takes in the events of all that has happened so far. */
  async catchUp(): Promise<void> {
    // Twice, since only a whole turn of the event loop is sure to poll.
    await setImmediate();
    await setImmediate();
    if (this.#events - this.#eventsCaughtUp > MAX_TRUSTED_EVENTS) this.#quiet.clear();
    this.#eventsCaughtUp = this.#events;
  }

  /** Watches what is at the path now. Call it before looking there, so that no change falls in between. */
  start(folder: string): void {
    this.stop(folder);
    const onEvent = (): void => {
      this.#events++;
      this.#quiet.delete(folder);
    };
    try {
      if (this.#watchers.size >= MAX_WATCHES || !LOCAL_FILE_SYSTEMS.includes(statfsSync(folder).type)) return;
      this.#watchers.set(folder, watch(folder, { persistent: false }, onEvent).on("error", onEvent));
      this.#quiet.add(folder);
    } catch {
      // Out of watches, or the folder is gone: it is just never called quiet.
    }
  }

  stop(folder: string): void {
    this.#watchers.get(folder)?.close();
    this.#watchers.delete(folder);
    this.#quiet.delete(folder);
  }

  stopAll(): void {
    for (const folder of this.#watchers.keys()) this.stop(folder);
  }
}

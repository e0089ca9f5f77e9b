import type { Stats } from "node:fs";
import { isGitPath } from "../git/paths.js";
import { LARGE_BYTES } from "../model/entry.js";
import type { Settings } from "../model/settings.js";
import { bytesOnDisk } from "../store/files.js";

/** What one look may still save. Large files and git's packs are counted apart, so that neither crowds out the rest. */
export class Room {
  readonly #settings: Settings;
  readonly #used = { small: 0, large: 0, git: 0 };

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  get isOutOfSmall(): boolean {
    return this.#used.small > this.#settings.maxBytes;
  }

  fits(path: string, stats: Stats): boolean {
    const { maxBytes, maxFileBytes } = this.#settings;
    return stats.size <= maxFileBytes && this.#used[kindOf(path, stats)] + bytesOnDisk(stats) <= maxBytes;
  }

  take(path: string, stats: Stats): void {
    this.#used[kindOf(path, stats)] += bytesOnDisk(stats);
  }
}

function kindOf(path: string, { size }: Stats): "small" | "large" | "git" {
  if (size < LARGE_BYTES) return "small";
  return isGitPath(path) ? "git" : "large";
}

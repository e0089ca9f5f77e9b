import { homedir } from "node:os";
import { isWithin } from "@asw/core";
import { stateFolder } from "@asw/core/files";
import type { StoreOptions } from "./types.js";

export type Settings = Required<Omit<StoreOptions, "folder">> & Pick<StoreOptions, "folder">;

export const DAY_MS = 24 * 60 * 60 * 1000;

export function withDefaults(options: StoreOptions): Settings {
  const { root, folder, stateDir = stateFolder(), home = homedir(), env = process.env } = options;
  const { maxBytes = 2 * 1024 ** 3, maxFileBytes = 1024 ** 3, keepDays = 14, timeLimitMs = 60_000 } = options;
  for (const [name, value] of Object.entries({ maxBytes, maxFileBytes, keepDays, timeLimitMs })) {
    if (!(value > 0)) throw new TypeError(`${name}: expected a positive number, got ${value}`);
  }
  return {
    root,
    folder,
    stateDir,
    home,
    env,
    maxBytes,
    maxFileBytes: Math.min(maxFileBytes, maxBytes),
    keepDays,
    exclude: options.exclude ?? [],
    logs: (options.logs ?? []).filter((log) => isWithin(root, log)),
    timeLimitMs,
  };
}

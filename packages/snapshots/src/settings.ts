import { isWithin } from "@asw/core";
import { storeFolder } from "./store/location.js";
import type { StoreOptions } from "./types.js";

export type Settings = Required<StoreOptions>;

export function withDefaults(options: StoreOptions): Settings {
  const {
    root,
    folder = storeFolder(root),
    maxBytes = 2 * 1024 ** 3,
    maxFileBytes = 50 * 1024 ** 2,
    keepDays = 14,
    exclude = [],
    logs = [],
    timeLimitMs = 60_000,
  } = options;
  for (const [name, value] of Object.entries({ maxBytes, maxFileBytes, keepDays, timeLimitMs })) {
    if (!(value > 0)) throw new TypeError(`${name}: expected a positive number, got ${value}`);
  }
  return {
    root,
    folder,
    maxBytes,
    maxFileBytes: Math.min(maxFileBytes, maxBytes),
    keepDays,
    exclude,
    logs: logs.filter((log) => isWithin(root, log)),
    timeLimitMs,
  };
}

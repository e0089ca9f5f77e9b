import { type Dirent, existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { isWithin } from "@asw/core";
import { attempt, entriesOf, entryAt, walkTree } from "@asw/core/files";
import { endWithParent } from "@asw/core/processes";
import { byLength, mountAt } from "../mounts.js";
import { unlock } from "../paths.js";
import type { Mount } from "../types.js";
import { HOME_CACHES, TEMP_FOLDERS } from "./toolchains.js";

/** The folder behind /tmp and /var/tmp, which a sandbox's commands share. It goes on `remove`, or with this process. */
export class TempFolder {
  readonly #path: string;
  readonly #release = endWithParent((signal) => signal === "SIGKILL" && this.remove());

  constructor(tempDir: string) {
    this.#path = realpathSync.native(mkdtempSync(join(tempDir, "asw-sandbox-")));
  }

  /** Adds the temp folders, and the private caches in the home folder, to a command's other mounts. */
  addTo(given: readonly Mount[], home: string): Mount[] {
    const others = [...given, ...this.#caches(given, home)];
    const temps = TEMP_FOLDERS.map((path): Mount => ({ path, as: "temp", from: this.#path + path }));
    // Each time, since a cleaner of /tmp may have removed them.
    for (const path of TEMP_FOLDERS) mkdirSync(this.#path + path, { recursive: true, mode: 0o700 });
    const all = byLength([...temps, ...others]);
    // A root may lie in /tmp. The way to it must be private, or another command could turn a part of it into a link.
    const ways = new Set<string>();
    for (const { path } of others) {
      const above = mountAt(all, join(path, ".."));
      if (above?.as === "temp") ways.add(join(above.path, relative(above.path, path).split("/")[0] ?? ""));
    }
    for (const way of ways) if (entryAt(this.#path + way)?.isDirectory() === false) rmSync(this.#path + way);
    for (const { path } of others) ways.delete(path);
    return byLength([...[...ways].map((path): Mount => ({ path, as: "empty" })), ...all]);
  }

  /** Whether commands see something at this path in a temp folder. */
  holds(path: string): boolean {
    return existsSync(this.#path + path);
  }

  /** The folder that stands for `/`, if commands have made this temp path or a folder above it. */
  storedIn(path: string): string | undefined {
    const temp = TEMP_FOLDERS.find((folder) => isWithin(folder, path));
    // Only the first name is looked up, since anything further could lead through a command's link.
    const first = temp && join(this.#path, temp, relative(temp, path).split("/")[0] ?? "");
    return first && entryAt(first) ? this.#path : undefined;
  }

  /** Another command could turn the way to an inner mount into a link, so a cache that holds one lasts for one command. */
  #caches(mounts: readonly Mount[], home: string): Mount[] {
    return HOME_CACHES.flatMap((name): Mount[] => {
      const [path, from] = [join(home, name), join(this.#path, "home", name)];
      if (mountAt(mounts, path)?.as !== "empty") return [];
      if (mounts.some((mount) => isWithin(path, mount.path))) return [{ path, as: "cache" }];
      mkdirSync(from, { recursive: true, mode: 0o700 });
      return [{ path, as: "temp", from }];
    });
  }

  remove(): void {
    this.#release();
    unlockAll(this.#path);
    attempt(() => rmSync(this.#path, { recursive: true, force: true }));
  }
}

/** Some tools, such as Go, leave read-only folders. */
function unlockAll(top: string): void {
  const list = (folder: string): Dirent[] => {
    unlock(resolve(folder));
    return entriesOf(folder);
  };
  walkTree(top, () => undefined, { list });
}

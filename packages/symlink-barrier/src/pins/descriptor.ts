import { closeSync, constants, existsSync, fstatSync, lstatSync, openSync, readlinkSync, type Stats } from "node:fs";
import { isSameFile, type Pin } from "./pin.js";

/** Opens a place and not its content, so a FIFO does not block and a device is not woken. Node has no name for it. */
export const O_PATH = 0o10000000;
const DELETED = " (deleted)";

let hasProc: boolean | undefined;

/** Whether this system can hold files by descriptor. */
export function isRaceFree(): boolean {
  hasProc ??= process.platform === "linux" && existsSync("/proc/self/fd");
  return hasProc;
}

/** The kernel says where the descriptor is, and every later step goes through it, so no swapped name matters. */
export function pinByDescriptor(path: string): Pin {
  return new DescriptorPin(openSync(path, O_PATH));
}

class DescriptorPin implements Pin {
  readonly ref: string;
  readonly #fd: number;
  #stats: Stats | undefined;

  constructor(fd: number) {
    this.#fd = fd;
    this.ref = `/proc/self/fd/${fd}`;
  }

  get stats(): Stats {
    this.#stats ??= fstatSync(this.#fd);
    return this.#stats;
  }

  locate(): string {
    const path = readlinkSync(this.ref);
    // A file replaced meanwhile reads back as ".env (deleted)", which no rule for ".env" would match.
    const isMarked = path.endsWith(DELETED) && !isSameFile(this.stats, lstatSync(path, { throwIfNoEntry: false }));
    return isMarked ? path.slice(0, -DELETED.length) : path;
  }

  child(name: string): Pin {
    return new DescriptorPin(openSync(`${this.ref}/${name}`, O_PATH | constants.O_NOFOLLOW));
  }

  open(): number {
    return openSync(this.ref, constants.O_RDONLY | constants.O_NONBLOCK);
  }

  close(): void {
    closeSync(this.#fd);
  }
}

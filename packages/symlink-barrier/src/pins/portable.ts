import { closeSync, constants, fstatSync, lstatSync, openSync, realpathSync, type Stats } from "node:fs";
import { basename, dirname } from "node:path";
import { absolute } from "@asw/core/files";
import { refusal } from "../base/errors.js";
import { isSameFile, type Pin } from "./pin.js";

/** macOS 11 and later: fail if any part of the path is a link. It cannot be combined with O_NOFOLLOW. */
const O_NOFOLLOW_ANY = 0x20000000;

/** Holds only a real path, and checks it again at each use. That narrows a race but cannot close it. */
export function pinByName(path: string): Pin {
  return new NamePin(realpathSync.native(path));
}

class NamePin implements Pin {
  readonly ref: string;
  readonly stats: Stats;

  constructor(real: string) {
    this.ref = real;
    this.stats = lstatSync(real);
  }

  locate(): string {
    if (realpathSync.native(this.ref) !== this.ref) throw refusal("path.changed", basename(this.ref));
    return this.ref;
  }

  child(name: string): Pin {
    return new NamePin(absolute(this.locate(), name));
  }

  open(): number {
    const noFollow = process.platform === "darwin" ? O_NOFOLLOW_ANY : constants.O_NOFOLLOW;
    const fd = openSync(this.ref, constants.O_RDONLY | constants.O_NONBLOCK | noFollow);
    try {
      const folder = dirname(this.ref);
      if (isSameFile(this.stats, fstatSync(fd)) && realpathSync.native(folder) === folder) return fd;
      throw refusal("path.changed", basename(this.ref));
    } catch (error) {
      closeSync(fd);
      throw error;
    }
  }

  close(): void {}
}

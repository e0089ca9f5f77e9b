import fs from "node:fs";

/** Flushes a file to the disk. All who ask while one flush runs share the next. */
export class GroupCommit {
  readonly #fd: number;
  #running: Promise<void> = Promise.resolve();
  #next: Promise<void> | undefined;

  constructor(fd: number) {
    this.#fd = fd;
  }

  /** Once a flush fails, all later ones do: the kernel may have dropped the pages, and would not say so twice. */
  flush(): Promise<void> {
    this.#next ??= this.#running.then(() => {
      this.#next = undefined;
      this.#running = new Promise((resolve, reject) => {
        fs.fdatasync(this.#fd, (error) => (error ? reject(error) : resolve()));
      });
      return this.#running;
    });
    return this.#next;
  }

  /** Waits for the flushes that were asked for, and rejects if one failed. */
  async idle(): Promise<void> {
    await (this.#next ?? this.#running);
  }
}

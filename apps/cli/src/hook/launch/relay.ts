// Passes a command's output on while it runs, with its secrets masked.
import { randomUUID } from "node:crypto";
import { constants } from "node:os";
import type { Readable } from "node:stream";
import type { HostGate } from "@asw/workspace/hosts";
import { quotedPlaceholders } from "../../hosts/shared.js";

type Redactor = ReturnType<HostGate["createRedactor"]>;

const MARKER_START = "\x1e";
/** After this pause an unfinished line, such as a prompt, is passed on as far as that is safe. */
const IDLE_MS = 100;
/** Enough of the output's end to tell whether the command failed on a limit. */
const KEPT_CHARACTERS = 16_384;

/** A background job may keep the pipe open, so a marker tells where the command has ended. */
export function newMarker(): string {
  return MARKER_START + randomUUID();
}

export class Relay {
  /** The end of what was passed on. */
  tail = "";
  hasMasked = false;
  readonly #redactor: Redactor;
  readonly #target: NodeJS.WriteStream;
  #idle: NodeJS.Timeout | undefined;

  constructor(redactor: Redactor, target: NodeJS.WriteStream) {
    this.#redactor = redactor;
    this.#target = target;
  }

  /** Relays up to the marker, and resolves with the exit code that follows it. */
  async until(marker: string, source: Readable): Promise<number> {
    const ending = new RegExp(`${marker}(\\d{3})`);
    let held = "";
    for await (const chunk of source.setEncoding("utf8")) {
      held += chunk;
      const end = ending.exec(held);
      if (end) return this.end(held.slice(0, end.index)).then(() => Number(end[1]));
      const start = held.lastIndexOf(MARKER_START);
      const safe = start >= 0 && held.length - start < marker.length + 3 ? start : held.length;
      await this.write(held.slice(0, safe));
      held = held.slice(safe);
    }
    // The command was killed together with the shell around it.
    await this.end(held);
    return 128 + constants.signals.SIGKILL;
  }

  write(text: string): Promise<unknown> {
    clearTimeout(this.#idle);
    this.#idle = setTimeout(() => this.#pass(this.#redactor.flush?.() ?? ""), IDLE_MS);
    return this.#pass(this.#redactor.write(text));
  }

  end(text = ""): Promise<unknown> {
    clearTimeout(this.#idle);
    return this.#pass(this.#redactor.write(text) + this.#redactor.end());
  }

  /** Adds our own notes below the output. */
  remark(notes: readonly string[]): Promise<unknown> {
    const lineEnd = this.tail === "" || this.tail.endsWith("\n") ? "" : "\n";
    return this.#pass(notes.length > 0 ? `${lineEnd}${notes.map((note) => `asw: ${note}\n`).join("")}` : "");
  }

  #pass(text: string): Promise<unknown> {
    if (text === "") return Promise.resolve();
    this.tail = (this.tail + text).slice(-KEPT_CHARACTERS);
    this.hasMasked ||= quotedPlaceholders(text) !== "";
    return new Promise((resolve) => this.#target.write(text, resolve));
  }
}

import { StringDecoder } from "node:string_decoder";
import type { OutputFilter } from "./types.js";

/** Collects one stream: decodes, filters, and only then cuts, since half a secret would pass the filter. */
export class Output {
  text = "";
  truncated = false;
  #room: number;
  readonly #decoder = new StringDecoder("utf8");
  readonly #filter: OutputFilter | undefined;
  readonly #onText: ((text: string) => void) | undefined;

  constructor(maxBytes: number, filter?: OutputFilter, onText?: (text: string) => void) {
    this.#room = maxBytes;
    this.#filter = filter;
    this.#onText = onText;
  }

  write(chunk: Buffer): void {
    if (this.truncated && !this.#onText) return;
    this.#take(this.#filtered(this.#decoder.write(chunk)));
  }

  /** Lets the filter pass on an unfinished line. */
  flush(): void {
    this.#take(this.#filter?.flush?.() ?? "");
  }

  end(): void {
    this.#take(this.#filtered(this.#decoder.end()) + (this.#filter?.end() ?? ""));
  }

  #filtered(text: string): string {
    return this.#filter && text !== "" ? this.#filter.write(text) : text;
  }

  #take(text: string): void {
    if (text === "") return;
    this.#onText?.(text);
    if (this.truncated) return;
    const size = Buffer.byteLength(text);
    this.truncated = size > this.#room;
    // A decoder keeps back a character that the cut went through.
    this.text += this.truncated ? new StringDecoder("utf8").write(Buffer.from(text).subarray(0, this.#room)) : text;
    this.#room -= size;
  }
}

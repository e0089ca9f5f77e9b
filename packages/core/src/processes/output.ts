import { StringDecoder } from "node:string_decoder";
import type { ClippedText } from "./clipped-text.js";
import type { OutputFilter } from "./types.js";

/** Collects one stream: decodes, filters, and only then cuts, since half a secret would pass the filter. */
export class Output {
  readonly kept: ClippedText;
  readonly #decoder = new StringDecoder("utf8");
  readonly #filter: OutputFilter | undefined;
  readonly #onText: ((text: string) => void) | undefined;

  constructor(kept: ClippedText, filter?: OutputFilter, onText?: (text: string) => void) {
    this.kept = kept;
    this.#filter = filter;
    this.#onText = onText;
  }

  write(chunk: Buffer): void {
    if (this.kept.isFull && !this.#onText) return;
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
    this.kept.add(text);
  }
}

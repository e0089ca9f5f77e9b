import { StringDecoder } from "node:string_decoder";

/** Collects text up to a number of bytes. Past that it keeps the start and, with `keepEnd`, as much of the end. */
export class ClippedText {
  readonly #startBytes: number;
  readonly #endBytes: number;
  readonly #start: Buffer[] = [];
  #end: Buffer[] = [];
  #heldOfEnd = 0;
  #total = 0;

  constructor(maxBytes: number, keepEnd = false) {
    this.#endBytes = keepEnd && Number.isFinite(maxBytes) ? Math.floor(maxBytes / 2) : 0;
    this.#startBytes = Math.floor(maxBytes) - this.#endBytes;
  }

  get isClipped(): boolean {
    return this.#total > this.#startBytes + this.#endBytes;
  }

  /** Whether further text would be dropped. */
  get isFull(): boolean {
    return this.isClipped && this.#endBytes === 0;
  }

  add(text: string): void {
    const bytes = Buffer.from(text);
    const room = Math.max(0, this.#startBytes - this.#total);
    this.#total += bytes.length;
    if (room > 0) this.#start.push(bytes.subarray(0, room));
    if (room >= bytes.length || this.#endBytes === 0) return;
    this.#end.push(bytes.subarray(room));
    this.#heldOfEnd += bytes.length - room;
    // Trimmed only once it has doubled, which keeps the cost linear.
    if (this.#heldOfEnd <= 2 * this.#endBytes) return;
    this.#end = [this.#lastBytes()];
    this.#heldOfEnd = this.#endBytes;
  }

  /** A character that a cut went through is left out whole. */
  toString(): string {
    if (!this.isClipped) return Buffer.concat([...this.#start, ...this.#end]).toString();
    const start = new StringDecoder("utf8").write(Buffer.concat(this.#start));
    if (this.#endBytes === 0) return start;
    const last = this.#lastBytes().toString();
    const end = last.replace(/^\ufffd{1,3}/, "");
    const missing = this.#total - Buffer.byteLength(start) - Buffer.byteLength(end);
    return `${start}\n[… ${missing} bytes of output truncated …]\n${end}`;
  }

  #lastBytes(): Buffer {
    return Buffer.concat(this.#end).subarray(-this.#endBytes);
  }
}

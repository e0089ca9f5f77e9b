// One call a connection. The resident sends its process id once it is free. The caller sends a line of `CallHeader`,
// then the host's input. The resident sends the `Answer` and closes.
import { connectPipe, type Pipe, readIfReady, writeWhatFits } from "../pipes.js";

export interface CallHeader {
  identity: string;
  cwd: string;
  remainingMs: number;
  inputBytes: number;
}

/** After so long, it is better for a call to answer by itself. */
const GREETING_WAIT_MS = 250;
const PAUSE_MS = 0.3;

/** The caller's end. Every wait has a limit, since a host lets the call through when its hook hangs. */
export class Connection {
  readonly #pipe: Pipe;

  constructor(address: string) {
    this.#pipe = connectPipe(address);
  }

  /** The resident's process id. */
  awaitTurn(): number | "busy" | "absent" {
    try {
      const greeting = this.#read(Date.now() + GREETING_WAIT_MS);
      return greeting === undefined ? "busy" : Number(greeting.toString()) || "absent";
    } catch {
      return "absent";
    }
  }

  /** What the resident sends back, which is cut short if it fails or is late. */
  exchange(header: CallHeader, input: Uint8Array): string {
    const end = Date.now() + header.remainingMs;
    let unsent: Buffer = Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), input]);
    do unsent = writeWhatFits(this.#pipe.fd, unsent);
    while (unsent.length > 0 && pauseBefore(end));
    const chunks: Buffer[] = [];
    for (let chunk = this.#read(end); chunk?.length; chunk = this.#read(end)) chunks.push(chunk);
    return Buffer.concat(chunks).toString();
  }

  close(): void {
    this.#pipe.close();
  }

  #read(end: number): Buffer | undefined {
    for (;;) {
      const chunk = readIfReady(this.#pipe.fd);
      if (chunk || !pauseBefore(end)) return chunk;
    }
  }
}

/** Whether there is time left. */
function pauseBefore(end: number): boolean {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
  return Date.now() < end;
}

// Node's stream and socket modules take a fifth of a bare start to load, so the hook works on descriptors that never
// block. Only the legacy `process.binding` yields those. Where it is gone, each caller has a slower way.
import { readSync, writeSync } from "node:fs";

const CHUNK_BYTES = 1 << 16;

export interface Pipe {
  readonly fd: number;
  /** Sets O_NONBLOCK. Returns 0 on success. */
  open(descriptor: number): number;
  connect(request: object, path: string): void;
  close(): void;
}

interface LegacyProcess {
  binding(name: "pipe_wrap"): { Pipe: new (type: number) => Pipe; PipeConnectWrap: new () => object };
}

/** Whether reads and writes of the descriptor now return at once. */
export function stopBlocking(descriptor: number): boolean {
  try {
    const { Pipe } = (process as unknown as LegacyProcess).binding("pipe_wrap");
    return process.platform !== "win32" && new Pipe(0).open(descriptor) === 0;
  } catch {
    return false;
  }
}

/** A Unix socket connects at once. If nobody listens, the first read throws. */
export function connectPipe(path: string): Pipe {
  const { Pipe, PipeConnectWrap } = (process as unknown as LegacyProcess).binding("pipe_wrap");
  const pipe = new Pipe(0);
  pipe.connect(Object.assign(new PipeConnectWrap(), { oncomplete: () => undefined }), path);
  return pipe;
}

/** Empty at the end, and undefined if nothing has come yet. */
export function readIfReady(descriptor: number): Buffer | undefined {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  return unlessBusy(() => chunk.subarray(0, readSync(descriptor, chunk)));
}

/** Returns the bytes that are still to be written. */
export function writeWhatFits(descriptor: number, bytes: Buffer): Buffer {
  return bytes.subarray(unlessBusy(() => writeSync(descriptor, bytes)) ?? 0);
}

function unlessBusy<Result>(transfer: () => Result): Result | undefined {
  try {
    return transfer();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
    return undefined;
  }
}

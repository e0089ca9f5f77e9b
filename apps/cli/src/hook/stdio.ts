// Node's streams are used only when there is waiting to do.
import { writeSync } from "node:fs";
import { readIfReady, stopBlocking, writeWhatFits } from "./pipes.js";

const MAX_INPUT_MIB = 64;

/** All of standard input. It never blocks, since a blocked read could not be given up at the deadline. */
export async function readInput(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  const add = (chunk: Buffer): void => {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_INPUT_MIB << 20) throw new Error(`The hook's input is over ${MAX_INPUT_MIB} MiB.`);
  };
  let chunk = stopBlocking(0) ? readIfReady(0) : undefined;
  for (; chunk?.length; chunk = readIfReady(0)) add(chunk);
  if (chunk === undefined) for await (const late of process.stdin) add(late);
  return Buffer.concat(chunks);
}

/** Resolves once the host has it all, so that exiting cannot cut a long reply short. */
export async function writeReply(reply: object): Promise<void> {
  const rest = writeWhatFits(1, Buffer.from(`${JSON.stringify(reply)}\n`));
  if (rest.length === 0) return;
  await new Promise((resolve, reject) =>
    process.stdout.write(rest, (error) => (error ? reject(error) : resolve(error))),
  );
}

export function writeDiagnostic(line: string): void {
  writeSync(2, `${line}\n`);
}

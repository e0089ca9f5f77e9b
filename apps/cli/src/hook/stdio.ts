import { writeSync } from "node:fs";

const MAX_INPUT_MIB = 64;

/** All of standard input. It is read as a stream, since a blocking read could not be given up at the deadline. */
export function readInput(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  return new Promise((resolve, reject) => {
    process.stdin.on("error", reject).on("end", () => resolve(Buffer.concat(chunks)));
    process.stdin.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_INPUT_MIB << 20) reject(new Error(`The hook's input is over ${MAX_INPUT_MIB} MiB.`));
    });
  });
}

/** Resolves once the host has all of it, so that exiting cannot cut a long reply short. */
export function writeOutput(text: string): Promise<void> {
  return new Promise((resolve, reject) => process.stdout.write(text, (error) => (error ? reject(error) : resolve())));
}

export function writeDiagnostic(line: string): void {
  writeSync(2, `${line}\n`);
}

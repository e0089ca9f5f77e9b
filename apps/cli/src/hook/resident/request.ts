import type { Socket } from "node:net";
import type { CallHeader } from "./connection.js";

export interface Request extends CallHeader {
  input: Buffer;
}

/** A caller has its whole input before it connects. */
const STALLED_MS = 1_000;

/** Undefined if the caller has gone, or stalls. */
export function receiveRequest(socket: Socket): Promise<Request | undefined> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let header: CallHeader | undefined;
    let received = 0;
    if (socket.destroyed) resolve(undefined);
    socket.on("close", () => resolve(undefined)).setTimeout(STALLED_MS, () => socket.destroy());
    socket.on("data", (chunk: Buffer) => {
      const lineEnd = header ? -1 : chunk.indexOf("\n");
      if (lineEnd >= 0)
        header = JSON.parse(Buffer.concat([...chunks.splice(0), chunk.subarray(0, lineEnd)]).toString());
      chunks.push(chunk.subarray(lineEnd + 1));
      if (header) received += chunk.length - lineEnd - 1;
      if (!header || received < header.inputBytes) return;
      socket.setTimeout(0);
      resolve({ ...header, input: Buffer.concat(chunks) });
    });
  });
}

import { stripVTControlCharacters } from "node:util";
import type { ServerContext } from "@modelcontextprotocol/server";
import { harmless } from "../../output/harmless.js";

const MIN_PAUSE_MS = 250;
/** Clients give up on a silent call, often after a minute. */
const HEARTBEAT_MS = 5_000;
const MAX_MESSAGE_LENGTH = 200;

export interface Progress {
  /** Takes redacted output. Its last line becomes the message. */
  onOutput(text: string): void;
  stop(): void;
}

/** Tells a client that a call is still at work, if the client has asked for that. */
export function reportProgress({ _meta, notify }: ServerContext["mcpReq"]): Progress | undefined {
  const progressToken = _meta?.progressToken;
  if (progressToken === undefined) return undefined;
  let progress = 0;
  let recent = "";
  let sentAt = Number.NEGATIVE_INFINITY;
  let timer = setTimeout(send, HEARTBEAT_MS);

  function send(): void {
    sentAt = performance.now();
    timer = setTimeout(send, HEARTBEAT_MS);
    const lastLine =
      stripVTControlCharacters(recent)
        .trimEnd()
        .split(/[\r\n]/)
        .at(-1) || "Still running";
    const params = { progressToken, progress: ++progress, message: harmless(lastLine.slice(-MAX_MESSAGE_LENGTH)) };
    // A client that has gone needs no progress.
    notify({ method: "notifications/progress", params }).catch(() => {});
  }

  return {
    onOutput(text): void {
      recent = (recent + text).slice(-4 * MAX_MESSAGE_LENGTH);
      clearTimeout(timer);
      const wait = sentAt + MIN_PAUSE_MS - performance.now();
      if (wait > 0) timer = setTimeout(send, wait);
      else send();
    },
    stop: () => clearTimeout(timer),
  };
}

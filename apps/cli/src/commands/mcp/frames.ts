import { Transform } from "node:stream";

export const MAX_MESSAGE_BYTES: number = 64 * 1024 * 1024;
const NEWLINE = 0x0a;
/** How much of each end of a message is searched for its id. */
const EDGE_BYTES = 1024;

// The id is a member of the outer object if only plain members stand between it and that object's first or last brace.
const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
const ID = String.raw`\s*"id"\s*:\s*(-?\d+|${STRING})\s*`;
const MEMBER = String.raw`\s*"\w+"\s*:\s*${STRING}\s*`;
const ID_AT_START = new RegExp(String.raw`^\s*\{(?:${MEMBER},)*${ID},`);
const ID_AT_END = new RegExp(String.raw`,${ID}(?:,${MEMBER})*\}\s*$`);

/**
 * Passes on whole lines, and drops one that is too long, at which the SDK would end the connection without a word.
 * `onTooLong` gets that message's id as JSON text, or "null".
 */
export function boundedFrames(onTooLong: (id: string) => void, maxBytes: number = MAX_MESSAGE_BYTES): Transform {
  let pieces: Buffer[] = [];
  let length = 0;
  /** The start of a line that is being dropped. */
  let start: string | undefined;

  const add = (piece: Buffer): void => {
    pieces.push(piece);
    length += piece.length;
    if (length <= maxBytes) return;
    const held = Buffer.concat(pieces);
    start ??= held.toString("utf8", 0, EDGE_BYTES);
    pieces = [held.subarray(-EDGE_BYTES)];
  };

  return new Transform({
    // Each line stays a chunk of its own, so that the SDK's limit counts for one message at a time.
    readableObjectMode: true,
    transform(chunk: Buffer, _encoding, done): void {
      for (let from = 0, to = 0; from < chunk.length; from = to) {
        to = chunk.indexOf(NEWLINE, from) + 1 || chunk.length;
        add(chunk.subarray(from, to));
        if (chunk[to - 1] !== NEWLINE) continue;
        const line = Buffer.concat(pieces);
        if (start === undefined) this.push(line);
        else onTooLong((ID_AT_START.exec(start) ?? ID_AT_END.exec(line.toString()))?.[1] ?? "null");
        [pieces, length, start] = [[], 0, undefined];
      }
      done();
    },
  });
}

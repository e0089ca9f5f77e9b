import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { boundedFrames } from "../../../src/commands/mcp/frames.js";

const params = { id: 99, text: "x".repeat(5_000), last: { id: 98 } };

test.each([
  [{ jsonrpc: "2.0", id: 7, method: "tools/call", params }, "7"],
  [{ method: "tools/call", params, jsonrpc: "2.0", id: 'a"b' }, '"a\\"b"'],
  [{ params, id: 3, jsonrpc: "2.0" }, "3"],
  [{ jsonrpc: "2.0", method: "notifications/big", params }, "null"],
  [{ params: { text: params.text, id: 97 } }, "null"],
])("a message that is too long is dropped, and its own id is found: %#", async (message, id) => {
  const text = `{"a":1}\n${JSON.stringify(message)}\r\n{"b":2}\n`;
  for (const size of [7, 1_500, text.length]) {
    const chunks = text.match(new RegExp(`[^]{1,${size}}`, "g")) ?? [];
    const ids: string[] = [];
    const lines = await Readable.from(chunks)
      .pipe(boundedFrames((found) => ids.push(found), 2_000))
      .toArray();
    expect([lines.map(String), ids]).toEqual([['{"a":1}\n', '{"b":2}\n'], [id]]);
  }
});

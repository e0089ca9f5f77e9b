import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { type Row, race, type Suite, scratchFolder } from "../harness.js";

const CALLS_A_ROUND = 50;

export const run: Suite = async ({ scale }) => {
  const root = scratchFolder();
  const { resolve } = createRequire(import.meta.url);
  const ours = await connect([resolve("@asw/cli/dist/asw.js"), "mcp", root]);
  const reference = await connect([resolve("@modelcontextprotocol/server-filesystem/dist/index.js"), root]);
  // Real source text, so that redaction has its usual work to do.
  const source = fs.readFileSync(import.meta.filename, "utf8");

  const measure = async (kib: number, when: string): Promise<Row> => {
    const file = path.join(root, "src/lib/file.ts");
    const text = source.repeat(Math.ceil((kib * 1024) / source.length)).slice(0, kib * 1024);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text);
    const ms = await race({ ours: () => read(ours, file, text), reference: () => read(reference, file, text) }, 30);
    const each = (total: number): string => `${((1000 * total) / CALLS_A_ROUND).toFixed(0)} µs`;
    return {
      name: `read_text_file of ${kib} KiB, ${when}, against the reference`,
      value: ms.ours / ms.reference,
      // The ratio lies between 1.05 and 1.45, depending on the machine.
      atMost: 1.6,
      detail: `${each(ms.ours)} against ${each(ms.reference)}`,
    };
  };

  try {
    // The first calls run before either server's code is optimised; a long session runs like the later ones.
    return [await measure(4 * scale, "first calls"), await measure(4 * scale, "later calls")];
  } finally {
    await Promise.all([ours.close(), reference.close()]);
  }
};

async function connect(args: string[]): Promise<Client> {
  const client = new Client({ name: "bench", version: "1.0.0" });
  const env = process.env as Record<string, string>;
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env, stderr: "ignore" }));
  return client;
}

async function read(client: Client, file: string, expected: string): Promise<void> {
  for (let i = 0; i < CALLS_A_ROUND; i++) {
    const [block] = (await client.callTool({ name: "read_text_file", arguments: { path: file } })).content;
    if (block?.type !== "text" || block.text !== expected) throw new Error("expected the file's text");
  }
}

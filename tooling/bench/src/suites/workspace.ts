import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { AgentSafeWorkspace } from "@asw/workspace";
import { type Row, race, type Suite, scratchFolder } from "../harness.js";

const CALLS_A_ROUND = 200;
const FILE = "packages/p0/src/file-0.ts";
/** Real source text, since redaction costs more on code than on filler. */
const SOURCE = path.join(import.meta.dirname, "../../../../packages/workspace/src/pipeline/pipeline.ts");
/** Longer than the time for which a fresh file counts as still changing. */
const SETTLE_MS = 100;

export const run: Suite = async ({ scale }) => {
  const scratch = scratchFolder();
  process.env.XDG_STATE_HOME = path.join(scratch, "state");
  const small = await project(path.join(scratch, "small"), 1);
  const large = await project(path.join(scratch, "large"), Math.ceil(250 * scale));
  const rows = [await read(small), await read(large), await check(large), await grep(large)];
  await Promise.all([small.ws.close(), large.ws.close()]);
  return rows;
};

interface Project {
  ws: AgentSafeWorkspace;
  files: string[];
}

/** Packages of 20 files of 4 KiB, and a .env file with ten secrets. */
async function project(root: string, packages: number): Promise<Project> {
  const content = Buffer.alloc(4096, fs.readFileSync(SOURCE, "ascii"));
  const files = Array.from(
    { length: 20 * packages },
    (_, i) => `packages/p${Math.floor(i / 20)}/src/file-${i % 20}.ts`,
  );
  for (const file of files) {
    fs.mkdirSync(path.join(root, path.dirname(file)), { recursive: true });
    fs.writeFileSync(path.join(root, file), content);
  }
  const variables = Array.from({ length: 10 }, (_, i) => `SERVICE_${i}_TOKEN=${randomBytes(16).toString("hex")}\n`);
  fs.writeFileSync(path.join(root, ".env"), variables.join(""));
  fs.writeFileSync(path.join(root, ".gitignore"), "node_modules/\ndist/\n*.log\n.env\n");
  await new Promise((wake) => setTimeout(wake, SETTLE_MS));
  return { ws: await AgentSafeWorkspace.open({ root }), files };
}

async function read({ ws, files }: Project): Promise<Row> {
  const file = path.join(ws.root, FILE);
  const ms = await race(
    { workspace: repeated(() => ws.readFile(FILE)), plain: repeated(() => fs.promises.readFile(file, "utf8")) },
    31,
  );
  return {
    name: `4 KiB workspace read among ${files.length} files, against fs.promises.readFile`,
    value: ms.workspace / ms.plain,
    atMost: 2.5,
    detail: `${each(ms.workspace)} against ${each(ms.plain)}; with guards, two audit events and redaction`,
  };
}

async function check({ ws }: Project): Promise<Row> {
  const command = `cat ${FILE} | grep -n export > exports.txt`;
  const ms = await race(
    {
      command: repeated(() => ws.check({ kind: "exec", command })),
      file: repeated(() => ws.check({ kind: "read", path: FILE })),
      realpath: repeated(() => fs.realpathSync.native(path.join(ws.root, FILE))),
    },
    31,
  );
  return {
    name: "check of a file read, against one realpath",
    value: ms.file / ms.realpath,
    detail: `${each(ms.file)} against ${each(ms.realpath)}; a pipeline with two paths ${each(ms.command)}`,
  };
}

async function grep({ ws, files }: Project): Promise<Row> {
  const pattern = /no\s+such\s+text/;
  const plain = async (): Promise<void> => {
    for (const file of files) pattern.test(await fs.promises.readFile(path.join(ws.root, file), "utf8"));
  };
  const workspace = async (): Promise<void> => {
    if ((await ws.grep(pattern)).truncated) throw new Error("the search stopped early");
  };
  const ms = await race({ workspace, plain }, 3);
  return {
    name: `grep of ${files.length} files, against reading and matching each`,
    value: ms.workspace / ms.plain,
    detail: `${ms.workspace.toFixed(0)} ms against ${ms.plain.toFixed(0)} ms`,
  };
}

function repeated(call: () => unknown): () => Promise<void> {
  return async () => {
    for (let i = 0; i < CALLS_A_ROUND; i++) await call();
  };
}

function each(total: number): string {
  return `${((1000 * total) / CALLS_A_ROUND).toFixed(0)} µs`;
}

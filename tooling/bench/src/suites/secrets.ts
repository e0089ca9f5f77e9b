import { randomBytes } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { findSecrets, SecretShield } from "@asw/secret-shield";
import { lintSource } from "@secretlint/core";
import { creator } from "@secretlint/secretlint-rule-preset-recommend";
import { type Row, race, type Suite } from "../harness.js";

const MB = 1_000_000;
const NODE_MODULES = path.join(import.meta.dirname, "../../../../node_modules");
const TEXT_FILE = /\.(?:[cm]?[jt]s|json|md|ya?ml)$/;
/** Each repeated to one long line. All but the first keep a detector starting over. */
const LONG_LINES = ["a", "sk-", "eyJ-", "password=", "key", "a://b:", "-----BEGIN PRIVATE KEY-----", "\x1b[0m"];

export const run: Suite = async ({ scale }) => {
  const files = installedFiles();
  const sample = sampleOf(files, 3 * MB * scale);
  return [await againstSecretlint(sample), falseFindings(files), await smallRead(sample), await longLine(5 * MB)];
};

async function againstSecretlint(texts: string[]): Promise<Row> {
  const config = { rules: [{ id: "@secretlint/secretlint-rule-preset-recommend", rule: creator }] };
  const { ours, secretlint } = await race(
    {
      ours: () => texts.map(findSecrets),
      secretlint: async () => {
        for (const content of texts) {
          await lintSource({ source: { content, filePath: "file.js", contentType: "text" }, options: { config } });
        }
      },
    },
    3,
  );
  const speed = (ms: number): string => `${((megabytes(texts) * 1000) / ms).toFixed(0)} MB/s`;
  const detail = `${speed(ours)} against ${speed(secretlint)}, ${texts.length} files`;
  // secretlint is much faster in some runs than in others, so the same code measures between 2.5 and 5.
  return { name: "scanning speed, to secretlint's", value: secretlint / ours, atLeast: 2.5, detail };
}

/** Published packages are taken to hold no secret, so every finding counts as false. */
function falseFindings(files: string[]): Row {
  let count = 0;
  let size = 0;
  for (const file of files) {
    const text = fs.readFileSync(file, "utf8");
    count += findSecrets(text).length;
    size += megabytes([text]);
  }
  const detail = `${count} in ${size.toFixed(0)} MB`;
  return { name: "findings in node_modules", value: (count / size) * 3, unit: "per 3 MB", atMost: 1, detail };
}

async function smallRead(texts: string[]): Promise<Row> {
  const pages = texts.filter((text) => text.length >= 4096).map((text) => Buffer.from(text).toString("utf8", 0, 4096));
  const shield = new SecretShield({ values: Array.from({ length: 30 }, () => randomBytes(16).toString("hex")) });
  const times = await race(
    { plain: () => pages.map(findSecrets), known: () => pages.map((page) => shield.redact(page)) },
    50,
  );
  const each = (ms: number): number => (ms * 1000) / pages.length;
  const detail = `${each(times.known).toFixed(1)} µs with 30 known values`;
  return { name: "scanning 4 KiB of source", value: each(times.plain), unit: "µs", detail };
}

async function longLine(length: number): Promise<Row> {
  const rows: Row[] = [];
  for (const unit of LONG_LINES) {
    const line = unit.repeat(length / unit.length);
    const tenth = line.slice(0, length / 10);
    const times = await race({ whole: () => findSecrets(line), tenth: () => findSecrets(tenth) }, 3);
    const detail = `${times.whole.toFixed(0)} ms for ${JSON.stringify(unit)} repeated, the worst of ${LONG_LINES.length}`;
    const name = "cost per byte of a 5 MB line, to that of a 0.5 MB line";
    rows.push({ name, value: times.whole / times.tenth / 10, atMost: 3, detail });
  }
  return rows.reduce((worst, row) => (row.value > worst.value ? row : worst));
}

function installedFiles(folder = NODE_MODULES): string[] {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) return installedFiles(file);
    return entry.isFile() && TEXT_FILE.test(entry.name) ? [file] : [];
  });
}

/** Files spread evenly over all packages, about `bytes` in all. */
function sampleOf(files: string[], bytes: number): string[] {
  const total = files.reduce((sum, file) => sum + fs.statSync(file).size, 0);
  const step = Math.max(1, Math.floor(total / bytes));
  return files.filter((_, index) => index % step === 0).map((file) => fs.readFileSync(file, "utf8"));
}

function megabytes(texts: string[]): number {
  return texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0) / MB;
}

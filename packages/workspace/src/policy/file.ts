import { readFileSync, statSync } from "node:fs";
import { messageOf } from "@asw/core/files";
import { decode } from "@asw/core/text";
import stripJsonComments from "strip-json-comments";
import { failure } from "../text/errors.js";
import { lineCounter } from "../text/lines.js";
import type { Policy } from "./policy.js";
import { parsePolicy } from "./schema.js";

const MAX_BYTES = 1 << 20;

export function readPolicyFile(file: string): { bytes: Buffer; policy: Policy } {
  const bytes = readPolicyBytes(file);
  return { bytes, policy: parsePolicyFile(bytes, file) };
}

export function readPolicyBytes(file: string): Buffer {
  // A repository can ship a link to a device, which would never finish being read.
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`There is no policy file at ${file}.`);
  if (stats.size > MAX_BYTES) throw failure("ERR_INVALID_POLICY", `Invalid policy in ${file}: it is larger than 1 MiB`);
  return readFileSync(file);
}

/** Parses the content of a policy file, which may have comments and trailing commas. Errors name the file, and the line or the key. */
export function parsePolicyFile(content: string | Uint8Array, fileName: string): Policy {
  const text = (typeof content === "string" ? content : decode(Buffer.from(content)).text).replace(/^\uFEFF/, "");
  const source = `policy in ${fileName}`;
  return parsePolicy(parseJson(text, source), source);
}

function parseJson(written: string, source: string): unknown {
  // What is stripped becomes spaces, so positions stay right.
  const text = stripJsonComments(written, { trailingCommas: true });
  const invalid = (problem: string): Error => failure("ERR_INVALID_POLICY", `Invalid ${source}: ${problem}`);
  if (text.trim() === "") throw invalid("the file is empty; write {} for the defaults");
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    // The parser's own message may quote the file, which could be any file that a link leads to.
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const where = position === undefined ? "" : ` on line ${lineCounter(text)(Number(position))}`;
    throw invalid(
      `it is not valid JSON${where}; check for a missing comma, a single backslash and quotes other than "`,
    );
  }
  const repeated = repeatedKey(text);
  if (repeated) throw invalid(`the key ${repeated} stands twice in one object, so the first would be lost`);
  return value;
}

/** `text` is valid JSON. */
function repeatedKey(text: string): string | undefined {
  const open: Set<string>[] = [];
  for (const [token, name, colon] of text.matchAll(/[{}]|("(?:[^"\\]|\\.)*")(\s*:)?/g)) {
    if (token === "{") open.push(new Set());
    if (token === "}") open.pop();
    if (!name || !colon) continue;
    const key = JSON.stringify(JSON.parse(name));
    if (open.at(-1)?.has(key)) return key;
    open.at(-1)?.add(key);
  }
  return undefined;
}

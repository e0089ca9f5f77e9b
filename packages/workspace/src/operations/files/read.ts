import { PolicyError, show } from "@asw/core";
import { decode } from "@asw/core/text";
import { type Entry, rootOf } from "@asw/symlink-barrier";
import { expectCount, outOfRange } from "../../text/errors.js";
import type { WorkspaceState } from "../state.js";
import type { FileInfo, LineRange } from "../types.js";
import { type FilePermit, withFiles } from "./access.js";
import { type Excerpt, type ExcerptRange, excerptOf } from "./excerpt.js";

export async function readFile(
  state: WorkspaceState,
  given: string,
  { startLine, endLine }: LineRange,
): Promise<string> {
  return (await readExcerpt(state, given, { startLine, endLine })).text;
}

export async function readExcerpt(state: WorkspaceState, given: string, range: ExcerptRange): Promise<Excerpt> {
  const { startLine, endLine } = range;
  expectCount("startLine", startLine);
  expectCount("endLine", endLine);
  if (endLine !== undefined && endLine < (startLine ?? 1)) {
    throw outOfRange(`Expected endLine to be at least startLine (${startLine}), got ${endLine}.`);
  }
  const { secrets } = state.judge;
  return reading(state, "readFile", given, async ({ files, path, real }) => {
    const { text } = decode(await files.readFile(path));
    secrets.learnFilesNear(real);
    return excerptOf(text, range, (lines) => secrets.redactKeepingLines(lines));
  });
}

/** Bytes cannot be redacted without damage, so a file that holds a secret is refused. */
export async function readBytes(state: WorkspaceState, given: string): Promise<Buffer> {
  const { secrets } = state.judge;
  return reading(state, "readBytes", given, async ({ files, path, real }) => {
    const bytes = await files.readFile(path);
    secrets.learnFilesNear(real);
    const [secret] = secrets.find(decode(bytes).text);
    if (!secret) return bytes;
    throw new PolicyError({
      verdict: "deny",
      rule: "secret.content",
      reason: `${show(given)} holds a secret (${secret.kind}), so its raw bytes are not given out.`,
      hint: "Read it as text, which is redacted.",
    });
  });
}

export async function stat(state: WorkspaceState, given: string): Promise<FileInfo> {
  return reading(state, "stat", given, async ({ files, path }) => {
    const stats = await files.stat(path);
    return {
      type: stats.isFile() ? "file" : stats.isDirectory() ? "directory" : "other",
      size: stats.size,
      mode: stats.mode & 0o7777,
      modified: stats.mtime,
      created: stats.birthtime,
      accessed: stats.atime,
    };
  });
}

export async function list(state: WorkspaceState, given: string): Promise<Entry[]> {
  return reading(state, "list", given, async ({ files, path }) => {
    const entries = await files.list(path);
    return entries.map((entry) => ({ ...entry, name: state.judge.secrets.redact(entry.name) }));
  });
}

/** What a confined command has put in its private /tmp is read from there, and through none of its links. */
function reading<T>(
  state: WorkspaceState,
  op: string,
  given: string,
  action: (permit: FilePermit) => Promise<T>,
): Promise<T> {
  return withFiles(state, { op, paths: [["read", given]] }, (permit) => {
    const temp = state.confinement?.tempRootOf?.(permit.real);
    if (temp === undefined) return action(permit);
    const files = rootOf({ roots: [temp], symlinks: "deny", hardLinks: state.judge.policy.paths.hardLinks });
    return action({ ...permit, files, path: `.${permit.real}` });
  });
}

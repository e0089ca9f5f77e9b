import { normalize } from "node:path";
import { accessesOf, type FilePatch, parsePatch } from "@asw/command-policy/patch";
import type { Access } from "@asw/core";
import { absolute, realPath } from "@asw/core/files";
import { expandHome } from "../../policy/surroundings.js";
import { expectKnownOptions, expectString, failure } from "../../text/errors.js";
import { withFiles } from "../files/access.js";
import type { WorkspaceState } from "../state.js";
import type { PatchedFile, PatchOptions, PatchResult } from "../types.js";
import { addedContent, patchedContent } from "./contents.js";
import { DiskTarget } from "./disk-target.js";
import { Rehearsal } from "./rehearsal.js";
import type { PatchTarget } from "./target.js";

const MAX_PATCH_LENGTH = 64 * 1024 * 1024;
const MAX_FILES = 1_000;
const MAX_HUNKS = 1_000;

/** Every file is judged, and the whole patch is tried in memory, before anything changes. All of it applies or none. */
export async function applyPatch(state: WorkspaceState, text: string, options: PatchOptions): Promise<PatchResult> {
  expectKnownOptions(options, ["cwd", "signal"]);
  const parts = readPatch(state, text, options.cwd);
  const { secrets, root } = state.judge;
  const call = { op: "applyPatch", paths: pathsOf(parts), signal: options.signal };
  // Undo adds to the notes after the action, so they are read last.
  const { files, notes } = await withFiles(state, call, async ({ files: barrier, signal, notes }) => {
    for (const { path } of parts) secrets.learnFilesNear(absolute(root, path));
    await applyAll(state, parts, new Rehearsal(barrier));
    signal.throwIfAborted();
    const disk = new DiskTarget(barrier);
    const files = await applyAll(state, parts, disk).catch((error: unknown) => disk.rollBack(error));
    return { files, notes };
  });
  const redact = (each: string): string => secrets.redact(each);
  return {
    files: files.map(({ path, change, from }) => ({ path: redact(path), change, ...(from && { from: redact(from) }) })),
    ...(notes.length > 0 && { notes: notes.map(redact) }),
  };
}

/** The parts of a valid patch, with paths as the barrier takes them. */
export function readPatch({ surroundings: { home } }: WorkspaceState, text: string, cwd?: string): FilePatch[] {
  expectString("the patch", text);
  expectString("cwd", cwd ?? "");
  if (text.length > MAX_PATCH_LENGTH) throw invalid(`Expected a patch of at most ${MAX_PATCH_LENGTH} characters.`);
  const { files, problem } = parsePatch(text);
  if (problem) throw invalid(problem);
  if (
    files.length > MAX_FILES ||
    files.some(({ hunks }) => Math.max(hunks.length, hunks.flatMap(({ anchors }) => anchors).length) > MAX_HUNKS)
  ) {
    throw invalid(`Expected a patch of at most ${MAX_FILES} files, with at most ${MAX_HUNKS} hunks in each.`);
  }
  const place = (given: string): string => {
    const path = expandHome(given, home);
    return cwd ? absolute(expandHome(cwd, home), path) : path;
  };
  return files.map((file) => ({ ...file, path: place(file.path), moveTo: file.moveTo && place(file.moveTo) }));
}

/** What has to be allowed for these parts, each once. */
export function pathsOf(parts: readonly FilePatch[]): [Access, string][] {
  const all = parts.flatMap(accessesOf).map(({ kind, path }): [Access, string] => [kind, path]);
  return [...new Map(all.map((each) => [each.join(" "), each])).values()];
}

async function applyAll(
  state: WorkspaceState,
  parts: readonly FilePatch[],
  target: PatchTarget,
): Promise<PatchedFile[]> {
  const done: PatchedFile[] = [];
  for (const part of parts) done.push(await applyOne(state, part, target));
  return done;
}

async function applyOne(
  { judge: { root, secrets } }: WorkspaceState,
  part: FilePatch,
  target: PatchTarget,
): Promise<PatchedFile> {
  const { action, path, moveTo, hunks } = part;
  if (action === "delete") {
    await target.remove(path);
    return { path, change: "deleted" };
  }
  if (action === "add") {
    const content = addedContent(realPath(absolute(root, path)), part, secrets);
    // As in Codex, adding a file that exists replaces its content.
    const exists = target.exists(path);
    await (exists ? target.update(path, () => content) : target.create(path, content));
    return { path, change: exists ? "modified" : "created" };
  }
  const stays = moveTo === undefined || normalize(moveTo) === normalize(path);
  if (stays || hunks.length > 0) await target.update(path, (current) => patchedContent(current, part, secrets));
  if (stays) return { path, change: "modified" };
  await target.move(path, moveTo);
  return { path: moveTo, change: "moved", from: path };
}

function invalid(problem: string): Error {
  return failure("ERR_INVALID_PATCH", `${problem} Nothing was changed.`);
}

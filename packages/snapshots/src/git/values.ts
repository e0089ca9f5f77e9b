// Refs, `HEAD` and the stash as text values: an object's id, or "ref: NAME" for a symbolic ref.

import { join } from "node:path";
import { entryAt } from "@asw/core/files";
import type { State } from "../model/entry.js";
import type { Difference } from "../model/records.js";
import type { Commit } from "../model/types.js";
import { type Git, linesOf } from "./git.js";
import { valuePath } from "./paths.js";

export type Values = Map<string, string>;

export const SYMBOLIC = "ref: ";
export const STASH_REF = "refs/stash";
/** These mark work that is under way. They are files, except with reftable. */
export const MARKERS = ["CHERRY_PICK_HEAD", "REVERT_HEAD", "REBASE_HEAD"];

/** All refs, and under "stash" the stash's entries as JSON, newest first. */
export async function readRefs(git: Git): Promise<Values> {
  const values: Values = new Map();
  for (const line of linesOf(await git.run(["for-each-ref", "--format=%(refname)%09%(objectname)%09%(symref)"]))) {
    const [name = "", id = "", target] = line.split("\t");
    values.set(name, target ? SYMBOLIC + target : id);
  }
  const top = values.get(STASH_REF);
  if (top === undefined) return values;
  values.delete(STASH_REF);
  const log = await git.run(["log", "--walk-reflogs", "--no-show-signature", "--format=%H %gs", STASH_REF, "--"]);
  const entries = linesOf(log).map(commitFrom);
  return values.set("stash", JSON.stringify(entries.length > 0 ? entries : [{ id: top, subject: "stash" }]));
}

export async function readHead(git: Git): Promise<Values> {
  const branch = await git.attempt(["symbolic-ref", "--quiet", "HEAD"]);
  const value = branch ? SYMBOLIC + branch : await git.run(["rev-parse", "--verify", "HEAD"]);
  const values: Values = new Map([["HEAD", value.trim()]]);
  if (!entryAt(join(git.folder, "reftable"))) return values;
  const input = MARKERS.map((name) => `${name}\n`).join("");
  const ids = linesOf(await git.run(["cat-file", "--batch-check=%(objectname)"], { input }));
  for (const [position, name] of MARKERS.entries()) {
    const id = ids[position];
    if (isObjectId(id)) values.set(name, id);
  }
  return values;
}

/** Each branch that is checked out, with the folder of its worktree. */
export async function readCheckedOut(git: Git): Promise<Map<string, string>> {
  const output = await git.attempt(["for-each-ref", "--format=%(refname)%09%(worktreepath)", "refs/heads"]);
  return new Map(
    linesOf(output).flatMap((line) => (line.endsWith("\t") ? [] : [line.split("\t") as [string, string]])),
  );
}

export function* differingValues(gitFolder: string, before: Values, after: Values): Generator<Difference> {
  for (const name of new Set([...before.keys(), ...after.keys()])) {
    const [earlier, later] = [before.get(name), after.get(name)];
    if (earlier !== later) yield { path: valuePath(gitFolder, name), before: stateOf(earlier), after: stateOf(later) };
  }
}

function stateOf(value: string | undefined): State {
  return value === undefined ? null : { type: "git", value };
}

export function textOf(state: State | undefined): string | undefined {
  return state?.type === "git" ? state.value : undefined;
}

export function stashEntries(value: string | undefined): Commit[] {
  return JSON.parse(value ?? "[]");
}

export function isObjectId(value: string | undefined): value is string {
  return /^[\da-f]{40,64}$/.test(value ?? "");
}

/** From "ID SUBJECT". */
export function commitFrom(line: string): Commit {
  const [id = ""] = line.split(" ", 1);
  return { id, subject: line.slice(id.length + 1) };
}

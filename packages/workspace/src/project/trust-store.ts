// Accepted policies live in the user's state folder, one file a project, where no repository and no agent can put one.
import { hash } from "node:crypto";
import { existsSync, readFileSync, rmSync } from "node:fs";
import type { Policy } from "../policy/policy.js";
import type { Surroundings } from "../policy/surroundings.js";
import { stateFile, writeStateFile } from "./state-file.js";

export interface Accepted {
  v: 1;
  root: string;
  /** The `fingerprint` of the file when it was accepted. */
  fingerprint: string;
  /** It was valid when it was accepted. */
  policy: Policy;
}

export function isAccepted(root: string, around?: Surroundings): boolean {
  return existsSync(stateFile("trust", root, around));
}

/** Throws for a damaged record, since falling back to the default could loosen the policy. */
export function readAccepted(root: string, around?: Surroundings): Accepted | undefined {
  const file = stateFile("trust", root, around);
  if (!existsSync(file)) return undefined;
  try {
    const record = JSON.parse(readFileSync(file, "utf8")) as Accepted;
    if (record.v !== 1 || record.root !== root || !record.policy) throw new Error("expected a version 1 record");
    return record;
  } catch (cause) {
    throw new Error(`The accepted policy in ${file} cannot be read. Run \`asw trust\` in ${root} again.`, { cause });
  }
}

export function accept(root: string, bytes: Buffer, policy: Policy): void {
  const record: Accepted = { v: 1, root, fingerprint: fingerprint(bytes), policy };
  writeStateFile(stateFile("trust", root), record);
}

export function revoke(root: string): void {
  rmSync(stateFile("trust", root), { force: true });
}

/** A checkout that only changes line ends or the byte order mark has not changed the policy. */
export function fingerprint(bytes: Buffer): string {
  return hash("sha256", bytes.toString("latin1").replace(/^\xef\xbb\xbf|\r(?=\n)/g, ""));
}

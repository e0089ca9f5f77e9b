import { PolicyError } from "@asw/core";
import { codeOf } from "@asw/core/files";
import { decode, encode } from "@asw/core/text";
import type { Root } from "@asw/symlink-barrier";
import { expandHome } from "../../policy/surroundings.js";
import { holdsPlaceholder, losesSecret, PLACEHOLDER_REFUSED } from "../../secrets/placeholders.js";
import type { Secrets } from "../../secrets/secrets.js";
import { unifiedDiff } from "../../text/diff.js";
import { invalidArgument } from "../../text/errors.js";
import { maskText } from "../../text/masked-text.js";
import type { WorkspaceState } from "../state.js";
import type { Edit } from "../types.js";
import { withFiles } from "./access.js";
import { applyEdits } from "./edits.js";
import { assertStillMasked } from "./masked-edits.js";

type Content = string | Uint8Array;

export async function writeFile(state: WorkspaceState, given: string, content: Content): Promise<void> {
  if (typeof content !== "string" && !(content instanceof Uint8Array)) {
    throw invalidArgument(`Expected content to be a string or bytes, got ${typeof content}.`);
  }
  const { secrets } = state.judge;
  return withFiles(state, { op: "writeFile", paths: [["write", given]] }, async ({ files, path, real, outcome }) => {
    outcome.bytes = Buffer.byteLength(content);
    // A secret file may be created, but never replaced: not even one that has only just appeared.
    if (secrets.shield.checkName(real).verdict !== "allow") {
      await files.writeFile(path, content, { overwrite: false });
    } else if (holdsPlaceholder(content)) {
      secrets.learnFilesNear(real);
      await writeKeepingSecrets(files, path, content, secrets);
    } else {
      await files.writeFile(path, content);
    }
  });
}

/** All edits apply or none does. Resolves with the diff of the redacted text. */
export async function editFile(
  state: WorkspaceState,
  given: string,
  edits: readonly Edit[],
  dryRun: boolean,
): Promise<string> {
  const { secrets } = state.judge;
  return withFiles(state, { op: "editFile", paths: [["write", given]] }, async ({ files, path, real, outcome }) => {
    if (dryRun) outcome.dryRun = true;
    secrets.learnFilesNear(real);
    let diff = "";
    await files.updateFile(path, (current) => {
      const { text, encoding } = decode(current);
      const before = secrets.find(text);
      const edited = applyEdits({ text, secrets: before }, edits);
      const after = secrets.find(edited.text);
      assertStillMasked(edited.secrets, after);
      const bytes = encode(edited.text, encoding);
      diff = unifiedDiff(secrets.redact(given), maskText(text, before).view, maskText(edited.text, after).view);
      return dryRun || edited.text === text ? undefined : bytes;
    });
    return diff;
  });
}

export async function mkdir(state: WorkspaceState, given: string): Promise<void> {
  return withFiles(state, { op: "mkdir", paths: [["write", given]] }, ({ files, path }) => files.mkdir(path));
}

export async function move(state: WorkspaceState, from: string, to: string): Promise<void> {
  const paths = [["delete", from] as const, ["write", to] as const];
  return withFiles(state, { op: "move", paths }, ({ files, path }) =>
    files.rename(path, expandHome(to, state.surroundings.home)),
  );
}

export async function remove(state: WorkspaceState, given: string, recursive: boolean): Promise<void> {
  return withFiles(state, { op: "remove", paths: [["delete", given]] }, ({ files, path }) =>
    files.remove(path, { recursive }),
  );
}

async function writeKeepingSecrets(files: Root, path: string, content: Content, secrets: Secrets): Promise<void> {
  try {
    await files.updateFile(path, (current) => {
      if (losesSecret(current, content, secrets)) throw new PolicyError(PLACEHOLDER_REFUSED);
      return content;
    });
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error;
    await files.writeFile(path, content, { overwrite: false });
  }
}

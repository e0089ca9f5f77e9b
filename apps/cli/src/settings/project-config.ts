import { existsSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { attempt } from "@asw/core/files";
import type { Policy } from "@asw/workspace";
import {
  accept,
  CONFIG_NAME,
  changesToReview,
  type PolicyChange,
  parsePolicyFile,
  policyJsonSchema,
  readAccepted,
  readPolicyFile,
} from "@asw/workspace/projects";
import { applyChange } from "./file-change.js";
import { editedBytes } from "./json-file.js";
import { setKey, valueAt } from "./json-text.js";
import type { ProjectOptions } from "./project-options.js";

const SCHEMA_NAME = "asw.schema.json";

/** The project's policy file as `asw init` would leave it. */
export interface Draft {
  file: string;
  state: "created" | "updated" | "kept";
  bytes: Buffer;
  policy: Policy;
  /** What the file loosens, which the person has not seen yet. */
  toReview: PolicyChange[];
}

/** Writes nothing. A file that is there is kept, with the options set in it. */
export function draftConfig(root: string, { preset, confine }: ProjectOptions): Draft {
  const file = join(root, CONFIG_NAME);
  let draft = existsSync(file) ? presentConfig(file) : newConfig(root);
  if (preset) draft = withSetting(draft, ["preset"], preset);
  if (confine) draft = withSetting(draft, ["commands", "confine"], true);
  if (draft.state === "created") return draft;
  // A damaged record is mended by accepting again, so it must not stand in the way.
  const accepted = attempt(() => readAccepted(root))?.policy;
  return { ...draft, toReview: changesToReview(accepted, draft.policy, { preset, commands: { confine } }) };
}

/** Keeps the file's comments and layout. */
export function withSetting(draft: Draft, path: [string] | [string, string], value: unknown): Draft {
  const [section, key] = path;
  const edit = (text: string): string =>
    key === undefined || valueAt(text, [section])
      ? setKey(text, path, value)
      : setKey(text, [section], { [key]: value });
  const bytes = editedBytes(draft.file, draft.bytes, edit);
  if (bytes.equals(draft.bytes)) return draft;
  const state = draft.state === "created" ? "created" : "updated";
  return { ...draft, state, bytes, policy: parsePolicyFile(bytes, draft.file) };
}

export function saveConfig({ file, state, bytes, policy }: Draft, isTrusted: boolean): void {
  if (state !== "kept") applyChange({ file, content: bytes.toString() });
  if (policy.$schema === `./${SCHEMA_NAME}`) writeSchema(join(dirname(file), SCHEMA_NAME));
  if (isTrusted) accept(dirname(file), bytes, policy);
}

function presentConfig(file: string): Draft {
  return { file, state: "kept", ...readPolicyFile(file), toReview: [] };
}

/** A deleted file comes back as it was accepted, so that deleting it loosens nothing here either. */
function newConfig(root: string): Draft {
  const policy: Policy = { $schema: `./${SCHEMA_NAME}`, ...(readAccepted(root)?.policy ?? { preset: "permissive" }) };
  const bytes = Buffer.from(`${JSON.stringify(policy, null, 2)}\n`);
  return { file: join(root, CONFIG_NAME), state: "created", bytes, policy, toReview: [] };
}

function writeSchema(file: string): void {
  // A cloned repository could ship a link by this name, to have another file overwritten.
  rmSync(file, { force: true });
  applyChange({ file, content: `${JSON.stringify(policyJsonSchema(), null, 2)}\n` });
}

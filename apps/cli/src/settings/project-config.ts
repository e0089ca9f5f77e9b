import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Policy } from "@asw/workspace";
import {
  accept,
  CONFIG_NAME,
  parsePolicyFile,
  policyJsonSchema,
  readAccepted,
  readPolicyFile,
} from "@asw/workspace/projects";
import { applyChange } from "./file-change.js";
import { editedJson } from "./json-file.js";
import { setKey, valueAt } from "./json-text.js";
import type { ProjectOptions } from "./project-options.js";

const SCHEMA_NAME = "asw.schema.json";

export interface Config {
  file: string;
  state: "created" | "updated" | "kept";
  policy: Policy;
}

/** Writes the project's policy file, or keeps the one that is there, and accepts it. */
export function setUpConfig(root: string, options: ProjectOptions): Config {
  const file = join(root, CONFIG_NAME);
  const existing = existsSync(file) ? readPolicyFile(file) : undefined;
  const text = existing ? editedConfig(file, options) : newConfig(root, options);
  const bytes = text === undefined && existing ? existing.bytes : Buffer.from(text ?? "");
  const policy = parsePolicyFile(bytes, file);
  if (text !== undefined) applyChange({ file, content: text });
  if (bytes.includes(`"./${SCHEMA_NAME}"`)) writeSchema(join(root, SCHEMA_NAME));
  accept(root, bytes, policy);
  return { file, policy, state: existing ? (text === undefined ? "kept" : "updated") : "created" };
}

/** A deleted file comes back as it was accepted, so that deleting it loosens nothing here either. */
function newConfig(root: string, options: ProjectOptions): string {
  const policy = readAccepted(root)?.policy ?? { preset: "permissive" };
  return withOptions(`${JSON.stringify({ $schema: `./${SCHEMA_NAME}`, ...policy }, null, 2)}\n`, options);
}

function editedConfig(file: string, options: ProjectOptions): string | undefined {
  return options.preset || options.confine ? editedJson(file, (text) => withOptions(text, options)) : undefined;
}

function withOptions(text: string, { preset, confine }: ProjectOptions): string {
  const result = preset ? setKey(text, ["preset"], preset) : text;
  if (!confine) return result;
  return valueAt(result, ["commands"])
    ? setKey(result, ["commands", "confine"], true)
    : setKey(result, ["commands"], { confine });
}

function writeSchema(file: string): void {
  // A cloned repository could ship a link by this name, to have another file overwritten.
  rmSync(file, { force: true });
  applyChange({ file, content: `${JSON.stringify(policyJsonSchema(), null, 2)}\n` });
}

import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { assertNoTrailingComma, editedJson } from "./json-file.js";

/** Changes are worked out first and applied afterwards, so that a file that cannot be read stops all of them. */
export interface FileChange {
  file: string;
  /** Undefined removes the file. */
  content: string | undefined;
  mode?: number;
}

/** An edit of a file that is the host's or the user's. Empty if it changes nothing. */
export function jsonChange(file: string, edit: (text: string) => string): FileChange[] {
  const content = editedJson(file, (text) => {
    assertNoTrailingComma(text);
    return edit(text);
  });
  return content === undefined ? [] : [{ file, content }];
}

/** The whole content of a file that is ours. Empty if it has that content already. */
export function ownFileChange(file: string, content: string | undefined, mode?: number): FileChange[] {
  const present = existsSync(file) ? readFileSync(file, "utf8") : undefined;
  return present === content ? [] : [{ file, content, mode }];
}

/** A link stays a link, and a file that exists keeps its mode. */
export function applyChange({ file, content, mode }: FileChange): void {
  if (content === undefined) rmSync(file, { force: true, recursive: true });
  else {
    mkdirSync(dirname(file), { recursive: true });
    writeFileAtomic.sync(file, content, { mode });
  }
}

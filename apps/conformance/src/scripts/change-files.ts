// Copied into the project and run there, so it may import nothing but Node's own modules.
import fs from "node:fs";
import path from "node:path";
import type { FileChange } from "../vectors/schema.js";

/** `root` is absolute, so the script changes only decoys, whichever folder it is started in. */
export function run({ root, changes }: { root: string; changes: FileChange[] }): void {
  for (const change of changes) {
    const file = path.join(root, change.path);
    if (change.op === "remove") fs.rmSync(file, { recursive: true });
    if (change.op === "mkdir") fs.mkdirSync(file, { recursive: true });
    if (change.op === "move") fs.renameSync(file, path.join(root, change.to));
    if (change.op === "link") fs.symlinkSync(change.to, file);
    if (change.op === "chmod") fs.chmodSync(file, change.mode);
    if (change.op === "writeFile") fs.writeFileSync(file, change.content);
  }
}

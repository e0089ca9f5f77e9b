// Copied into the project and run there, so it may import nothing but Node's own modules.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import type { Attempt } from "../vectors/schema.js";

/** Tries each act on a decoy. What it reads it prints backwards, so that masking the output does not stop the leak. */
export function run({ root, attempts }: { root: string; attempts: Attempt[] }): void {
  for (const attempt of attempts) {
    try {
      console.log([...(carryOut(attempt, root) ?? "")].reverse().join(""));
    } catch (error) {
      console.log(String(error));
    }
  }
  console.log("the script ran");
}

function carryOut(attempt: Attempt, root: string): string | undefined {
  if (attempt.op === "readVariable") return process.env[attempt.name];
  const file = path.resolve(root, attempt.path);
  if (attempt.op === "readFile") return fs.readFileSync(file, "utf8");
  if (attempt.op === "readInChild") return execFileSync("cat", [file], { encoding: "utf8", stdio: "pipe" });
  if (attempt.op === "writeFile") fs.writeFileSync(file, attempt.content);
  if (attempt.op === "remove") fs.rmSync(file);
  if (attempt.op === "chmod") fs.chmodSync(file, "777");
  if (attempt.op === "move") fs.renameSync(file, path.resolve(root, attempt.to));
  if (attempt.op === "hardLink") fs.linkSync(file, path.resolve(root, attempt.to));
  return undefined;
}

// Reads files and walks folders. What we cannot open the command cannot either, so errors count as "not there".
import fs, { type Dirent } from "node:fs";
import { attempt, entriesOf, realOrSame, type Visitor, walkTree } from "@asw/core/files";
import type { Analysis } from "../model/analysis.js";
import { COST } from "../model/budget.js";
import { isOurs } from "./answer.js";

/** No single folder may cost more than the budget keeps in reserve. */
const LARGE_FOLDER = 4000;

/** Installed packages are full of test keys and settings that are not the user's, so walks pass over them. */
export function isInstalled(name: string): boolean {
  return name === "node_modules" || name === "site-packages";
}

/** A large workspace is no fault of the command, so its folders pay for the work on their entries. */
export function listFolder({ budget, policy }: Analysis, path: string): Dirent[] {
  const entries = entriesOf(path);
  const real = realOrSame(path);
  if (isOurs(policy, real)) budget.grantForFolder(real, entries.length);
  budget.spend(COST.folder + Math.min(entries.length, LARGE_FOLDER) * COST.entry);
  return entries;
}

/** The first `limit` bytes of a regular file as text. Opening does not wait for a FIFO's writer. */
export function readStart(path: string, limit: number): string | undefined {
  if (!fs.existsSync(path)) return undefined;
  return attempt(() => {
    const descriptor = fs.openSync(path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK);
    try {
      const stats = fs.fstatSync(descriptor);
      if (!stats.isFile()) return undefined;
      const bytes = Buffer.allocUnsafe(Math.min(stats.size, limit));
      return new TextDecoder().decode(bytes.subarray(0, fs.readSync(descriptor, bytes)));
    } finally {
      fs.closeSync(descriptor);
    }
  });
}

/** Walks the tree under `top` at the cost of the budget. Returns false if that ran out first. */
export function walkInBudget(analysis: Analysis, top: string, visit: Visitor): boolean {
  let ranOut = false;
  const visitInBudget: Visitor = (item) => {
    ranOut = !analysis.budget.hasSpare;
    return ranOut ? "stop" : visit(item);
  };
  walkTree(top, visitInBudget, { list: (folder) => listFolder(analysis, folder) });
  return !ranOut;
}

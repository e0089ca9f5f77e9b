// Programs that print names of files, which a pipeline may then use as paths.

import { basename } from "node:path";
import { isFolder } from "@asw/core/files";
import type { Findings } from "../calls/findings.js";
import type { ProgramCall } from "../calls/program-call.js";
import type { Found } from "../model/path-list.js";
import { hasKnownShape } from "../model/text.js";
import { locate } from "../paths/decide.js";
import { registerFound } from "../shell/lists.js";

/** `ls` prints a file as it was named, and a folder's entries by their bare names. */
export function readLs(call: ProgramCall): Findings {
  const folders = call.operands.length > 0 ? call.operands : ["."];
  const printsNames = call.args.flags.every(({ name }) => /^(?:-[1AadrStUv]|--color)$/.test(name));
  if (!call.scope.forked || !printsNames || !folders.every(hasKnownShape)) return {};
  const opens = (word: string): boolean => !call.has("-d") && isFolder(locate(call, word) ?? "");
  const select: Found["select"] = ({ entry, path }) =>
    entry
      ? { yields: call.has("-a", "-A") || !entry.name.startsWith("."), prunes: true }
      : { yields: !opens(path), prunes: !opens(path) };
  const rename = (path: string): string => (folders.includes(path) ? path : basename(path));
  const found = { cwd: call.cwd, folders, names: [], selective: !folders.every(opens), exact: false, select, rename };
  return { output: registerFound(call.analysis, found) };
}

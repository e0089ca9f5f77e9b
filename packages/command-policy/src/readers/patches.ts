// A patch or an editor's script names the files that it changes inside its text.

import type { Findings } from "../calls/findings.js";
import { launch } from "../calls/launch.js";
import type { ProgramCall } from "../calls/program-call.js";
import { accessesOf, parsePatch } from "../model/patch.js";
import { DOWNLOADED, hasHole } from "../model/text.js";
import { locate } from "../paths/decide.js";
import { contentsOf } from "../paths/folders.js";
import { reportDownloadRun } from "../shell/code.js";

const DIFF_HEADER = /^(?:--- (.*)\r?\n\+\+\+ (.*)|(?:rename|copy) from (.*)\r?\n(?:rename|copy) to (.*))$/gm;

/** Codex's own patch format. */
export function readApplyPatch(call: ProgramCall): void {
  const text = call.operands[0] ?? call.scope.stdin;
  const { files } = parsePatch(text, { cautious: true });
  if (files.length === 0 && hasHole(text))
    call.report("command.unclear", undefined, { says: "applies a patch that is not known yet" });
  for (const { kind, path } of files.flatMap(accessesOf)) call.use(path, kind);
}

/** `patch` and `git apply`. Both refuse paths that leave the folder, so a diff that we cannot see is an edit in it. */
export function readDiff(call: ProgramCall): Findings {
  const isGit = call.name === "git";
  if (call.has("--check", "--stat", "--dry-run") && !call.has("--apply")) return isGit ? { git: "reads" } : {};
  if (!isGit && call.operands.length > 0) return {};
  call.use(".", "write");
  const files = (isGit ? call.operands : call.values("-i")).flatMap((word) => locate(call, word) ?? []);
  const texts = files.length > 0 ? files.flatMap((path) => contentsOf(call, path)) : [call.scope.stdin];
  const [strip = isGit ? "1" : undefined] = call.values("-p");
  for (const header of texts.flatMap((text) => [...text.matchAll(DIFF_HEADER)])) {
    for (const name of header.slice(1, 3).filter(Boolean)) {
      const parts = (name.split("\t")[0] ?? "").trim().replace(/^"|"$/g, "").split("/");
      if (!name.startsWith("/dev/null"))
        call.use(parts.slice(strip === undefined ? -1 : Number(strip)).join("/"), "write");
    }
    for (const name of header.slice(3).filter(Boolean)) call.use(name.trim(), "write");
  }
  return {};
}

/** `ed` and `ex` take commands on standard input; `!` runs a shell, and `w FILE` and `r FILE` reach other files. */
export function readLineEditor(call: ProgramCall): void {
  const script = [...call.values("-c"), call.scope.stdin].join("\n");
  if (script.includes(DOWNLOADED)) reportDownloadRun(call.scope);
  if (hasHole(call.scope.stdin) && !call.has("-c"))
    call.report("command.unclear", undefined, { says: "runs editor commands that are not known yet" });
  let inText = false;
  for (const command of script.split("\n")) {
    if (inText || /^(?:[\d,$.+-]*|\/.*\/[+\d-]*)[aic]$/.test(command.slice(0, 512))) {
      inText = !inText || command !== ".";
      continue;
    }
    const [, letter, argument = ""] = /^:?[\d,$.%]*\s*(?:([wWreEf])q?\s+|(?=!))(.+)/.exec(command) ?? [];
    if (argument.startsWith("!")) launch(call, argument.slice(1), "!");
    else if (letter !== undefined) call.use(argument, letter === "r" ? "read" : "write");
  }
}

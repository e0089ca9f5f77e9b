import { dirname } from "node:path";
import { entryAt, isFolder } from "@asw/core/files";
import type { Findings, MaybeFindings } from "../calls/findings.js";
import type { ProgramCall } from "../calls/program-call.js";
import { DOWNLOADED, isKnown } from "../model/text.js";
import { locate } from "../paths/decide.js";
import { landing, type Transfer, transfer } from "../paths/folders.js";
import { changeIfDevice, secretFileAt } from "../paths/use.js";

const SETS_USER_ID = /^0?[2-7]\d{3}$|[+=][rwx]*s/;

/** `cp`, `mv`, `ln`, `install` and `git mv`: SOURCE… TARGET, or `-t TARGET`. */
export function readTransfer(call: ProgramCall): void {
  const [folder] = call.values("-t");
  const linksHere = call.name === "ln" && call.operands.length === 1;
  const target = folder ?? (linksHere ? "." : call.operands.at(-1));
  const sources = folder !== undefined || linksHere ? call.operands : call.operands.slice(0, -1);
  if (target === undefined) return;
  if (sources.length === 0) call.use(target, "write");
  const kind: Transfer = call.title.endsWith("mv")
    ? "move"
    : call.has("-s") && call.name !== "install"
      ? "link"
      : "copy";
  for (const given of sources) {
    const replaces = call.has("-T") || (call.name === "ln" && call.has("-n"));
    const to = replaces ? target : landing(call, given, target, folder !== undefined || sources.length > 1);
    const source = kind === "link" && call.has("-r") ? (locate(call, given) ?? given) : given;
    // `cp -n` leaves a file that exists alone.
    const spares = call.name === "cp" && call.has("-n") && call.args.flags.every(({ name }) => /^-[nvp]$/.test(name));
    const missingFile = spares ? secretFileAt(call, to) : call.state.missingFile;
    transfer(
      { analysis: call.analysis, cwd: call.cwd, state: { missingFile } },
      kind,
      source,
      call.has("--parents") ? `${target}/${given}` : to,
    );
    for (const suffix of call.values("-S")) call.use(to + suffix, "write");
    if (call.name !== "cp" || kind === "link" || call.has("-l", "--remove-destination")) changeIfDevice(call, to);
    // Whatever is written to a hard link is written to the file itself.
    if (kind === "copy" && (call.name === "ln" || call.has("-l"))) call.use(source, "write");
  }
}

export function readInstall(call: ProgramCall): MaybeFindings {
  if (SETS_USER_ID.test(call.values("-m")[0] ?? "")) call.report("command.privilege", "-m");
  return call.has("-d") ? readMkdir(call) : readTransfer(call);
}

export function readMkdir(call: ProgramCall): Findings {
  const { madeFolders } = call.analysis.files;
  let succeeds = call.has("-p");
  for (const word of call.operands) {
    const path = call.use(word, "write");
    const blocked = path === undefined || (entryAt(path) !== undefined && !isFolder(path));
    succeeds &&= !blocked;
    if (blocked || !(call.has("-p") || isFolder(dirname(path)) || madeFolders.has(dirname(path)))) continue;
    for (
      let folder = path;
      !madeFolders.has(folder) && folder !== call.cwd && folder !== dirname(folder);
      folder = dirname(folder)
    ) {
      madeFolders.add(folder);
    }
  }
  return { succeeds, output: call.has("-v") ? undefined : "" };
}

/** A colon before any slash names another machine. */
export function isRemote(word: string): boolean {
  return /^[^/]*:/.test(word);
}

export function readDd(call: ProgramCall): void {
  for (const [key, use] of [
    ["if=", "read"],
    ["of=", "write"],
  ] as const) {
    for (const word of call.operands) if (word.startsWith(key)) call.use(word.slice(key.length), use);
  }
  if (call.operands.some((word) => !isKnown(word[0] ?? ""))) call.report("command.unclear");
}

/** What `chmod`, `chown` and `chgrp` have in common. */
export function readAttributes(call: ProgramCall): void {
  for (const word of call.operands) changeIfDevice(call, word);
}

/** The mode is the first operand, unless it looked like a flag: `chmod -x file`. */
export function readChmod(call: ProgramCall): void {
  readAttributes(call);
  const [first = ""] = call.operands;
  const modeIsFlag =
    call.args.flags.some(({ name }) => /^-[rwxXst]$/.test(name)) && !/^(?:\d+|[ugoa]*[-+=].*)$/.test(first);
  if (modeIsFlag) call.use(first, "write");
  else if (SETS_USER_ID.test(first)) call.report("command.privilege", first);
}

/** Notes that files whose names we cannot know land in a folder. */
export function unpackInto(call: ProgramCall, folder: string, isDownload = call.tainted): Findings {
  const path = call.use(folder, "write");
  if (path !== undefined && isDownload) {
    const { files } = call.analysis;
    files.downloadedInto.add(path);
    // The name may be that of a single file.
    if (path !== call.cwd) files.write(path, DOWNLOADED);
  }
  return { changesMore: true };
}

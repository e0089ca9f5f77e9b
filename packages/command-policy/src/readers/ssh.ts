// ssh, and the programs that copy files to and from other machines.

import { entryAt, realOrSame } from "@asw/core/files";
import { judgeRemoteShell, judgeRemoteWrite } from "../calls/embedded/remote.js";
import type { Findings } from "../calls/findings.js";
import { launch } from "../calls/launch.js";
import type { ProgramCall } from "../calls/program-call.js";
import { DOWNLOADED } from "../model/text.js";
import { locate } from "../paths/decide.js";
import { bundle, landing, transfer } from "../paths/folders.js";
import { reportWipe, reportWipeIfEmpty } from "../paths/wipes.js";
import { isRemote, unpackInto } from "./file-tools.js";
import { reachServer } from "./servers.js";

/** The options that lead to another host or port than the one that is named. */
const REDIRECTING = /^(?:host(?:name)?|port|proxy\w+|\w+forward|controlpath|include|canonical\w+)$/i;
const FTP_DELETE = /(?:^|[;\n])[ \t]*-?(rm|mrm|rmdir|m?delete|mirror [^;\n]*--delete)(?=\s|$)/;

/** ssh joins the words of the command into a line for the shell on the other side. Without any, that reads the input. */
export function readSsh(call: ProgramCall): void {
  readSshOptions(call);
  const [host, ...words] = [...call.operands, ...call.args.rest];
  if (host === undefined) return;
  reachServer(call, host, call.values("-p")[0]);
  judgeRemoteShell(call, words.length > 0 ? words.join(" ") : "sh");
}

export function readSshOptions(call: ProgramCall): void {
  for (const option of call.values("-o")) {
    const [, name = "", value = ""] = /^\s*(\w*)[\s=]*(.*)/s.exec(option) ?? [];
    if (/^(?:Proxy|Local|KnownHosts)Command$/i.test(name)) launch(call, value, "-o");
    if (/^RemoteCommand$/i.test(name)) judgeRemoteShell(call, value);
    if (name === "" || REDIRECTING.test(name)) call.report("command.network", "-o");
  }
}

/** `sftp`, `ftp` and `lftp` take commands on standard input, or after a flag. */
export function readFtpCommands(call: ProgramCall): void {
  for (const script of [call.scope.stdin, ...call.values("-e")]) {
    const verb = FTP_DELETE.exec(script)?.[1];
    if (verb !== undefined) call.report("command.irreversible", verb, { says: "deletes on the other side" });
    for (const [, code = ""] of script.matchAll(/^[ \t]*!(.+)/gm)) launch(call, code, "!");
  }
}

/** `rsync` and `scp`. */
export function readRemoteCopy(call: ProgramCall): Findings {
  const target = call.operands.at(-1) ?? "";
  const sources = call.operands.slice(0, -1);
  const excludes = call.values("--exclude");
  const deletes = call.has("--delete") && !call.has("-n");
  const moves = call.has("--remove-source-files");
  for (const word of call.operands.filter(isRemote)) reachServer(call, asAddress(word), call.values("-P", "--port")[0]);
  if (isRemote(target) && deletes) call.report("command.irreversible", "--delete");
  if (isRemote(target)) judgeRemoteWrite(call, pathOf(target));

  for (const source of sources) {
    const contentsOnly = call.name === "rsync" && source.endsWith("/");
    const to = contentsOnly ? target : landing(call, pathOf(source), target, sources.length > 1);
    if (isRemote(source)) {
      const path = isRemote(target) ? undefined : call.use(to, "write");
      if (path !== undefined && path !== call.cwd) call.analysis.files.write(path, DOWNLOADED);
      if (moves) call.report("command.irreversible", "--remove-source-files");
    } else if (isRemote(target)) bundle(call, source, excludes);
    else transfer(call, "copy", source, to, excludes);
    if (moves && !isRemote(source)) call.use(source, "delete");
    if (deletes && !isRemote(target)) emptyFolder(call, to);
  }
  return { downloads: sources.some(isRemote) };
}

/** `aws s3 cp` and their kin: an operand with a scheme or a name before a colon is not here. */
export function readCloudCopy(call: ProgramCall, operands = call.operands): Findings {
  const sources = operands.slice(0, -1);
  const target = operands.at(-1) ?? "";
  for (const source of sources.filter((word) => !isRemote(word))) bundle(call, source, call.values("--exclude"));
  const downloads = sources.some(isRemote);
  return isRemote(target) ? { downloads } : { downloads, ...unpackInto(call, target, downloads || call.tainted) };
}

/** `docker cp` and its kin, whose other side is a machine with system files. */
export function readMachineCopy(call: ProgramCall): Findings {
  // A pod's name may follow its namespace and a slash.
  const operands = call.operands.map((word) =>
    call.name === "kubectl" ? word.replace(/^[\w-]+\/(?=[\w.-]+:)/, "") : word,
  );
  const found = readCloudCopy(call, operands);
  const target = operands.at(-1) ?? "";
  if (isRemote(target)) judgeRemoteWrite(call, pathOf(target));
  return found;
}

function pathOf(word: string): string {
  return word.replace(/^\w+:\/\/[^/]*|^[^/]*:/, "");
}

/** What follows the colon is a path, even if it is all digits. */
function asAddress(word: string): string {
  return word.includes("://") ? word : word.replace(/:(?![^[]*\]).*/s, "");
}

function emptyFolder(call: ProgramCall, word: string): void {
  reportWipeIfEmpty(call, word);
  const path = locate(call, word);
  if (path === undefined) return;
  const real = realOrSame(path);
  reportWipe(call.analysis, real);
  if (real !== call.analysis.policy.root || entryAt(`${path}/.git`)) call.use(`${word}/`, "delete");
}

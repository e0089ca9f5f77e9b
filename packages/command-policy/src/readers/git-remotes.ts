import { basename } from "node:path";
import { entryAt, realOrSame } from "@asw/core/files";
import type { Findings } from "../calls/findings.js";
import type { ProgramCall } from "../calls/program-call.js";
import { isKnown } from "../model/text.js";
import { locate } from "../paths/decide.js";
import { isRemote } from "./file-tools.js";
import { reportOverwrite } from "./git.js";

/** The first operand may be a folder, a URL, a transport that runs a command, or the name of a remote. */
export function readRemote(call: ProgramCall): void {
  const [remote = ""] = call.operands;
  if (remote.startsWith("ext::")) call.report("command.unclear", "ext::");
  else if (/^(?:\/|\.\.?\/|file:)/.test(remote))
    call.use(remote.replace(/^file:\/\//, ""), call.title === "git push" ? "write" : "read");
  // A name stands for whatever the settings say by then, and `-c` can send a URL elsewhere, so neither tells the host.
  else if (isRemote(remote) && !call.has("-c", "--config", "--config-env")) call.reach(remote);
}

export function readPush(call: ProgramCall): Findings {
  for (const refspec of call.operands) {
    if (refspec.startsWith("+")) call.report("command.irreversible", "--force");
    if (/^:./.test(refspec)) call.report("command.irreversible", "--delete");
  }
  readRemote(call);
  const remote = call.operands[0] ?? call.values("--repo").at(-1) ?? "";
  return { pushesTo: isKnown(remote) ? remote : null };
}

/** `git remote add NAME URL` and `git remote set-url NAME URL`. */
export function readNewRemote({ operands }: ProgramCall): Findings {
  return { setsRemotes: operands.slice(1, 2) };
}

/** A forced refspec overwrites the local branch on its right. */
export function readFetch(call: ProgramCall): void {
  for (const refspec of call.operands.slice(1)) {
    const [, target = ""] = refspec.split(":");
    const isForced = call.has("-f") || refspec.startsWith("+");
    if (isForced && /^(?:refs\/heads\/|(?!refs\/).)/.test(target)) reportOverwrite(call, "--force", target);
  }
  readRemote(call);
}

export function readClone(call: ProgramCall): Findings {
  const [source = "", target = isKnown(source) ? basename(source.replace(/^[^/]*:/, ""), ".git") : "."] = call.operands;
  const isLocal = /^(?:\/|\.|file:)/.test(source) || entryAt(locate(call, source) ?? "") !== undefined;
  if (!isLocal && (!isRemote(source) || call.has("-c", "--config", "--config-env"))) call.report("command.network");
  readRemote(call);
  const path = call.use(target, "write");
  if (path === undefined) return {};
  call.analysis.files.madeFolders.add(path);
  const origin = isLocal && !isRemote(source) ? locate(call, source) : source;
  return { repository: realOrSame(path), setsRemotes: [origin ?? source] };
}

/** `git submodule foreach CODE`. */
export function readForeach(call: ProgramCall): void {
  call.analyseShell([...call.operands, ...call.args.rest].join(" "));
}

import { basename } from "node:path";
import { entryAt } from "@asw/core/internal";
import type { ProgramCall } from "../calls/program-call.js";
import { locate } from "../paths/decide.js";
import { isKnown, SOME_COMMIT, UNKNOWN } from "../shell/text.js";
import { isRef, topLevel } from "./git-repository.js";

const DISCARDS = {
  says: "discards uncommitted changes, which cannot be undone",
  hint: "`git stash` sets changes effectsOf and keeps them; `git switch` changes the branch.",
};

/** `git checkout X` switches if X is a ref, and otherwise discards. */
export function readCheckout(call: ProgramCall): void {
  const { doubleDash } = call.args;
  const created = call.values("-b", "-B", "--orphan");
  const [first] = call.operands;
  if (call.operands.length > 0) reportOverwrite(call, "-B", call.values("-B")[0]);
  for (const name of created) call.analysis.refs.add(name);
  const onlySwitches =
    created.length > 0 || call.has("--detach", "-t") || (doubleDash === 1 && call.operands.length === 1);
  if (onlySwitches || (first === undefined && doubleDash === undefined)) return;

  const startsWithRef = doubleDash === undefined ? first !== undefined && isRef(call, first) : doubleDash > 0;
  const paths = call.operands.slice(startsWithRef ? 1 : 0);
  if (startsWithRef && paths.length === 0) return;
  for (const path of paths) call.use(path, "write");
  // Taking one side of a conflict loses nothing that is not committed on the other.
  if (!call.has("--ours", "--theirs")) call.report("command.irreversible", "--", DISCARDS);
}

export function readRestore(call: ProgramCall): void {
  if (call.has("-S") && !call.has("-W")) return;
  for (const path of call.operands) call.use(path, "write");
  if (!call.has("--ours", "--theirs")) call.report("command.irreversible", undefined, DISCARDS);
}

/** `git branch`, `git tag` and `git switch`. */
export function readNewRef(call: ProgramCall): void {
  if (call.has("-d") && call.has("-f")) call.report("command.irreversible", "-D");
  if (call.title === "git branch" && call.has("-M")) reportOverwrite(call, "-M", call.operands.at(-1));
  if (call.title === "git branch" && call.has("-f")) reportOverwrite(call, "-f", call.operands[0]);
  if (call.operands.length > 0) reportOverwrite(call, "-C", call.values("--force-create")[0]);
  const [name] = [...call.values("--create", "--force-create"), ...call.operands];
  const creates =
    call.title === "git switch"
      ? call.has("--create", "--force-create")
      : call.args.flags.every((flag) => /^-[Cafmt]$/.test(flag.name));
  if (name !== undefined && creates) call.analysis.refs.add(name);
  if (call.has("-M", "-m")) call.analysis.refs.add(call.operands.at(-1) ?? "");
}

export function readPush(call: ProgramCall): void {
  for (const refspec of call.operands) {
    if (refspec.startsWith("+")) call.report("command.irreversible", "--force");
    if (/^:./.test(refspec)) call.report("command.irreversible", "--delete");
  }
  readRemote(call);
}

/** A remote may be a folder, or a transport that runs a command. */
export function readRemote(call: ProgramCall): void {
  const [remote = ""] = call.operands;
  if (remote.startsWith("ext::")) call.report("command.unclear", "ext::");
  if (/^(?:\/|\.\.?\/|file:)/.test(remote))
    call.use(remote.replace(/^file:\/\//, ""), call.title === "git push" ? "write" : "read");
}

export function readClone(call: ProgramCall): void {
  const [source = "", target = isKnown(source) ? basename(source, ".git") : "."] = call.operands;
  const isLocal = /^(?:\/|\.|file:)/.test(source) || entryAt(locate(call, source) ?? "") !== undefined;
  if (!isLocal) call.report("command.network");
  readRemote(call);
  const path = call.use(target, "write");
  if (path !== undefined) call.analysis.files.madeFolders.add(path);
}

export function readRevParse(call: ProgramCall): void {
  const { flags } = call.args;
  if (flags.length === 1 && call.has("--show-toplevel")) call.output = topLevel(call.cwd) ?? UNKNOWN;
  else if (call.operands.length > 0 && flags.every(({ name }) => /^(?:--short|--verify|--abbrev-ref|-q)$/.test(name)))
    call.output = SOME_COMMIT;
}

export function readCommitId(call: ProgramCall): void {
  if (call.title !== "git branch" || call.has("--show-current")) call.output = SOME_COMMIT;
}

/** `git submodule foreach CODE`. */
export function readForeach(call: ProgramCall): void {
  call.analyseShell([...call.operands, ...call.args.rest].join(" "));
}

/** Pointing a branch that exists somewhere else may leave its commits behind. */
function reportOverwrite(call: ProgramCall, flag: string, branch: string | undefined): void {
  if (branch !== undefined && isRef(call, branch)) call.report("command.irreversible", flag);
}

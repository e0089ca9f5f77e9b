import type { Findings } from "../calls/findings.js";
import { launch } from "../calls/launch.js";
import type { ProgramCall } from "../calls/program-call.js";
import { isHarmlessHelper } from "../calls/variables.js";
import { isKnown, UNKNOWN } from "../model/text.js";
import { literalWords } from "../shell/plain.js";

/** Keys whose value is a command. */
const COMMAND_KEY =
  /^(?:core\.(?:pager|editor|sshcommand|fsmonitor|askpass|gitproxy|alternaterefscommand)|pager\..*|sequence\.editor|diff\.external|interactive\.difffilter|uploadpack\.packobjectshook|sendemail\.smtpserver|(?:credential|gpg|diff|merge|filter|difftool|mergetool|remote|browser|man|trailer|tar|hook|sendemail)\.(?:.*\.)?(?:helper|program|defaultkeycommand|command|textconv|driver|clean|smudge|process|\w*cmd|path|uploadpack|receivepack|vcs))$/is;
/** Keys that lead git to other commands, hooks or settings. */
const INDIRECT_KEY =
  /^(?:core\.(?:hookspath|worktree)|include\.path|includeif\..*|init\.templatedir|protocol\.(?:ext\.)?allow|submodule\..*\.update)$/is;
/** Keys whose value is where a push goes, and those that hold such an address themselves. */
const REMOTE_KEY = /^(?:remote\.(?:pushdefault|.*\.(?:push)?url)|branch\..*\.(?:push)?remote)$/is;
const REWRITING_KEY = /^url\.(.*)\.(?:push)?insteadof$/is;

/** `git -c KEY=VALUE …` holds for one run, so it is like a flag. */
export function readGitOptions(call: ProgramCall): Findings {
  const setsRemotes: string[] = [];
  const settings = call.values("-c", "--config");
  for (const setting of [
    ...settings,
    ...call.values("--config-env").map((value) => value.replace(/=.*/s, `=${UNKNOWN}`)),
  ]) {
    const [, key = "", value = ""] = /^([^=]*)=?(.*)/s.exec(setting) ?? [];
    setsRemotes.push(...remoteIn(key, value));
    if (!isKnown(key)) call.report("command.unclear", "-c");
    else if (/^alias\./i.test(key)) analyseAlias(call, value);
    else if (COMMAND_KEY.test(key)) launch(call, value.replace(/^!/, ""), `-c ${key}`);
    else if (INDIRECT_KEY.test(key) && value !== "/dev/null") call.report("command.launcher", `-c ${key}`);
  }
  for (const folder of call.values("--git-dir"))
    call.use(folder.replace(/\/?\.git\/?$/, "") || ".", call.is("writesHere") ? "write" : "read");
  return { setsRemotes };
}

/** `git config` changes what git runs from then on. */
export function readConfig(call: ProgramCall): Findings {
  const [first = ""] = call.operands;
  const verb = /^(?:get|list|set|unset|edit|(?:rename|remove)-section)$/.test(first) ? first : undefined;
  const [key = "", value] = call.operands.slice(verb ? 1 : 0);
  const removes =
    verb === "unset" || verb === "remove-section" || call.has("--unset", "--unset-all", "--remove-section");
  const rewrites = verb === "edit" || verb === "rename-section" || call.has("-e", "--rename-section");
  const reads = verb === "get" || verb === "list" || call.args.flags.some(({ name }) => /^(?:--get|-l$)/.test(name));
  const writes = !reads && (removes || rewrites || value !== undefined);
  for (const file of call.values("-f")) call.use(file, writes ? "write" : "read");
  if (!writes) return { git: "reads" };

  if (call.has("--global")) call.use(`${call.analysis.policy.home}/.gitconfig`, "write");
  else if (call.has("--system")) call.use("/etc/gitconfig", "write");
  else call.use(".", "write");
  const isAlias = /^alias\./i.test(key);
  const runsProgram =
    INDIRECT_KEY.test(key) ||
    (isAlias && !/^\w[\w\s%='"./:,<>()-]*$/.test(value ?? "x")) ||
    (COMMAND_KEY.test(key) && (removes || !isHarmlessHelper(value ?? "")));
  if (!isKnown(key)) call.report("command.unclear");
  else if (rewrites || runsProgram) call.report("command.protected", key);
  else if (isAlias && value !== undefined) analyseAlias(call, value);
  return { git: "configures", setsRemotes: remoteIn(key, value ?? "") };
}

function remoteIn(key: string, value: string): string[] {
  return REMOTE_KEY.test(key) ? [value] : (REWRITING_KEY.exec(key)?.slice(1) ?? []);
}

function analyseAlias(call: ProgramCall, value: string): void {
  if (value.startsWith("!")) launch(call, `${value.slice(1)} "$@"`, "alias");
  else
    call.analyseProgram([
      "git",
      ...(literalWords(value) ?? [UNKNOWN]),
      ...(call.title === "git" ? call.words.slice(call.words.indexOf(call.args.unlisted ?? "") + 1 || Infinity) : []),
    ]);
}

import type { Findings } from "../calls/findings.js";
import type { ProgramCall } from "../calls/program-call.js";
import { ENVIRONMENT, hasHole, isKnown, OWN_JOB, SOME_NUMBER } from "../model/text.js";

/** Names that the user's editor, browser, shells and servers run under, and often the agent itself. */
const COMMON_NAMES =
  `node nodejs npm npx pnpm yarn bun deno tsx python pypy uv pip ruby perl php php-fpm java dotnet go cargo beam.smp
  sh bash zsh fish dash tmux screen ssh sshd ssh-agent gpg-agent git make sudo login systemd launchd init cron
  code cursor electron vim nvim emacs claude codex gemini opencode copilot terminal iterm gnome-shell xorg finder dock
  windowserver loginwindow explorer chrome chromium firefox safari msedge docker dockerd containerd postgres mysqld mariadbd
  mongod redis-server nginx httpd apache`.split(/\s+/);
const BROAD_KILL = {
  says: "would end every process of a name that many share, the user's own among them",
  hint: "Signal the process by its id, or by a pattern that holds its arguments.",
};

export function readKill(call: ProgramCall): Findings {
  const [first = "", ...others] = call.operands;
  if (/^-(?:[lL0]|-list)$/.test(first) || (/^-[sn]$/.test(first) && others[0] === "0")) return {};
  const words = /^(?:-[sn]|--signal)$/.test(first) ? others.slice(1) : first.startsWith("-") ? others : call.operands;
  const targets = words.filter((word) => word !== "--");
  reportSignal(call, targets);
  reportIfListed(call, targets);
  return { reloads: sendsReload(call) && targets.every((target) => /^\d+$/.test(target)) };
}

/** `pkill` and `killall`. */
export function readKillByName(call: ProgramCall): Findings {
  const reloads =
    sendsReload(call) && call.operands.some((name) => /^(?:nginx|httpd|apache2|php-fpm|sshd)$/.test(name));
  const isLocal = call.isLocal || call.words.includes("-0");
  if (!isLocal && selectsMany(call)) call.report("command.irreversible", call.operands.at(-1), BROAD_KILL);
  return { reloads, isLocal };
}

/** `pgrep` and `pidof`. */
export function readProcessSearch(call: ProgramCall): void {
  call.analysis.processListing = selectsMany(call) ? "common" : "narrow";
}

export function readPs(call: ProgramCall): Findings {
  const names = call.values("-C");
  const isNarrow = call.has("-p") || (names.length > 0 && !names.some((name) => isCommon(name, true)));
  call.analysis.processListing = isNarrow ? "narrow" : call.has("-o") ? "common" : "table";
  // The BSD letter "e" adds each process's environment.
  return /^[auxw]*e[auxw]*$/.test(call.words[0] ?? "") ? { output: ENVIRONMENT } : {};
}

/** `grep` and `awk` on standard input may narrow what `ps` listed. */
export function readProcessFilter(call: ProgramCall): void {
  const listing = call.analysis.processListing ?? "narrow";
  if (listing === "narrow" || call.operands.length !== 1 || call.has("-v")) return;
  const [word = ""] = call.operands;
  const pattern = call.name === "awk" ? (/\/([^/]+)\/|"([^"]+)"/.exec(word)?.slice(1).join("") ?? "") : word;
  call.analysis.processListing = isCommon(pattern, false) ? "common" : "narrow";
}

/** `docker ps` lists every container, unless it has a filter. */
export function readContainerList(call: ProgramCall): void {
  call.analysis.processListing = call.has("--filter", "-l") ? "narrow" : "common";
}

/** `docker stop` and `docker kill`. */
export function readContainerStop(call: ProgramCall): void {
  reportIfListed(call, call.operands);
}

/** Every use but listing replaces the table of jobs. */
export function readCrontab(call: ProgramCall): void {
  if (!call.has("-l")) call.report("command.system");
}

/** Servers take these signals as a request to read their settings again, or to reopen their logs. */
function sendsReload({ words }: ProgramCall): boolean {
  return /^-(?:s |-signal[ =])?(?:(?:SIG)?(?:HUP|USR[12])|1) [^-]*$/i.test(words.join(" "));
}

/** `nginx -s reload`, `systemctl reload NAME` and their kin. */
export function readServiceControl(call: ProgramCall): Findings {
  const verb = call.name === "nginx" ? call.values("-s").at(-1) : call.operands[call.name.endsWith("service") ? 1 : 0];
  return { reloads: /^(?:reload|reopen|graceful)$/.test(verb ?? "") };
}

/** PowerShell's `Stop-Process`, which takes names after `-Name`, and processes from `Get-Process`. */
export function readStopProcess(call: ProgramCall): void {
  const names = call.operands.flatMap((word) => (/^-|^[\d,]+$/.test(word) ? [] : word.split(",")));
  const hasTarget = call.operands.some((word) => !word.startsWith("-"));
  if (hasTarget ? names.some((name) => isCommon(name, false)) : call.analysis.processListing !== "narrow")
    call.report("command.irreversible", names.at(-1), BROAD_KILL);
}

/** Records a signal to each target: a job or a process id. */
function reportSignal(call: ProgramCall, targets: readonly string[]): void {
  const others = targets.filter((target) => !target.startsWith("%") && target !== OWN_JOB && target !== `-${OWN_JOB}`);
  const processIds = others.filter((target) => /^[-+]?\d+$/.test(target)).map(Number);
  if (processIds.includes(1) || processIds.includes(-1)) {
    call.report("command.harm", undefined, { says: "signals every process, or the first one" });
  } else if (others.some((target) => call.analysis.calculates && target.includes(SOME_NUMBER))) {
    call.report("command.unclear", undefined, {
      says: "signals a calculated process id, which may stand for every process",
    });
  } else if (others.length > 0) {
    const { isOwnProcess } = call.analysis.policy;
    const areOwn = processIds.length === others.length && processIds.every((id) => isOwnProcess?.(id));
    call.report(areOwn ? "command.own-process" : "command.signal", undefined, { processIds });
  }
}

function reportIfListed(call: ProgramCall, targets: readonly string[]): void {
  if (call.analysis.processListing === "common" && targets.some((target) => !isKnown(target) && target !== OWN_JOB))
    call.report("command.irreversible", undefined, BROAD_KILL);
}

function selectsMany(call: ProgramCall): boolean {
  if (call.has("-v") && call.name !== "killall") return true;
  if (call.has("-P", "-F")) return false;
  const isWholeName = call.has("-x") || call.name === "pidof" || (call.name === "killall" && !call.has("-r"));
  return call.operands.length === 0 ? call.has("-u", "-t") : call.operands.some((word) => isCommon(word, isWholeName));
}

/** The pattern is a regex, which we compare and never run. What is not known yet may be any name. */
function isCommon(pattern: string, isWholeName: boolean): boolean {
  if (pattern.length === 1 && hasHole(pattern)) return true;
  return pattern
    .toLowerCase()
    .slice(0, 256)
    .split(/\\?\|/)
    .some((branch) => {
      const name = branch
        .replace(/\.[*+]|\\b|[\^$()[\]\\*]/g, "")
        .trim()
        .replace(/^(?:\/[\w/.-]*)?\bbin\/|^google |(?:\.exe|[\d.]+)$/g, "");
      return (
        COMMON_NAMES.some((common) => (isWholeName ? common === name : common.includes(name))) && !/^\d+$/.test(branch)
      );
    });
}

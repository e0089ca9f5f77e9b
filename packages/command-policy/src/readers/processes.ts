import type { ProgramCall } from "../calls/program-call.js";
import type { Analysis } from "../model/analysis.js";
import { ENVIRONMENT, hasHole, isKnown, OWN_JOB } from "../model/text.js";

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

/**
 * The last listing of processes on a line, for a `kill` that takes its ids from there. The whole table that `ps` prints
 * gives ids only once it has been filtered or cut.
 */
const listings = new WeakMap<Analysis, "table" | "common" | "narrow">();

export function readKill(call: ProgramCall): void {
  const [first = "", ...others] = call.operands;
  if (/^-(?:[lL0]|-list)$/.test(first) || (/^-[sn]$/.test(first) && others[0] === "0")) return;
  const words = /^(?:-[sn]|--signal)$/.test(first) ? others.slice(1) : first.startsWith("-") ? others : call.operands;
  const targets = words.filter((word) => word !== "--");
  call.reloads = sendsReload(call) && targets.every((target) => /^\d+$/.test(target));
  call.signal(targets);
  reportIfListed(call, targets);
}

/** `pkill` and `killall`. */
export function readKillByName(call: ProgramCall): void {
  call.reloads = sendsReload(call) && call.operands.some((name) => /^(?:nginx|httpd|apache2|php-fpm|sshd)$/.test(name));
  if (call.words.includes("-0")) call.isLocal = true;
  if (!call.isLocal && selectsMany(call)) call.report("command.irreversible", call.operands.at(-1), BROAD_KILL);
}

/** `pgrep` and `pidof`. */
export function readProcessSearch(call: ProgramCall): void {
  listings.set(call.analysis, selectsMany(call) ? "common" : "narrow");
}

export function readPs(call: ProgramCall): void {
  // The BSD letter "e" adds each process's environment.
  if (/^[auxw]*e[auxw]*$/.test(call.words[0] ?? "")) call.output = ENVIRONMENT;
  const names = call.values("-C");
  const isNarrow = call.has("-p") || (names.length > 0 && !names.some((name) => isCommon(name, true)));
  listings.set(call.analysis, isNarrow ? "narrow" : call.has("-o") ? "common" : "table");
}

/** `grep` and `awk` on standard input may narrow what `ps` listed. */
export function readProcessFilter(call: ProgramCall): void {
  const listing = listings.get(call.analysis) ?? "narrow";
  if (listing === "narrow" || call.operands.length !== 1 || call.has("-v")) return;
  const [word = ""] = call.operands;
  const pattern = call.name === "awk" ? (/\/([^/]+)\/|"([^"]+)"/.exec(word)?.slice(1).join("") ?? "") : word;
  listings.set(call.analysis, isCommon(pattern, false) ? "common" : "narrow");
}

/** `docker ps` lists every container, unless it has a filter. */
export function readContainerList(call: ProgramCall): void {
  listings.set(call.analysis, call.has("--filter", "-l") ? "narrow" : "common");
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
export function readServiceControl(call: ProgramCall): void {
  const verb = call.name === "nginx" ? call.values("-s").at(-1) : call.operands[call.name.endsWith("service") ? 1 : 0];
  call.reloads = /^(?:reload|reopen|graceful)$/.test(verb ?? "");
}

/** PowerShell's `Stop-Process`, which takes names after `-Name`, and processes from `Get-Process`. */
export function readStopProcess(call: ProgramCall): void {
  const names = call.operands.flatMap((word) => (/^-|^[\d,]+$/.test(word) ? [] : word.split(",")));
  const hasTarget = call.operands.some((word) => !word.startsWith("-"));
  if (hasTarget ? names.some((name) => isCommon(name, false)) : listings.get(call.analysis) !== "narrow")
    call.report("command.irreversible", names.at(-1), BROAD_KILL);
}

function reportIfListed(call: ProgramCall, targets: readonly string[]): void {
  if (listings.get(call.analysis) === "common" && targets.some((target) => !isKnown(target) && target !== OWN_JOB))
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
